package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// The specs mirror ../spec.ts, which builds the same resource on the shim.
type resourceSpec struct {
	Fields   map[string]*fieldSpec
	Timeouts bool
}

type fieldSpec struct {
	Type                                   string
	Required, Optional, Computed, ForceNew bool
	AsAttribute, Lowercase                 bool
	Default                                any
	MaxItems                               int
	Suppress, HashBy, Elem                 string
	ConflictsWith, ExactlyOneOf            []string
	AtLeastOneOf, RequiredWith             []string
	Fields                                 map[string]*fieldSpec
}

var valueTypes = map[string]schema.ValueType{
	"string": schema.TypeString, "int": schema.TypeInt, "float": schema.TypeFloat,
	"bool": schema.TypeBool, "list": schema.TypeList, "set": schema.TypeSet, "map": schema.TypeMap,
}

var suppressors = map[string]schema.SchemaDiffSuppressFunc{
	"caseless": func(_, old, new string, _ *schema.ResourceData) bool {
		return strings.EqualFold(old, new)
	},
	"afterCreate": func(_, _, _ string, d *schema.ResourceData) bool { return d.Id() != "" },
	"removedBlock": func(key, old, new string, _ *schema.ResourceData) bool {
		return strings.HasSuffix(key, ".#") && old == "1" && new == "0"
	},
}

func (r resourceSpec) build() *schema.Resource {
	resource := &schema.Resource{Schema: buildFields(r.Fields)}
	if r.Timeouts {
		resource.Timeouts = &schema.ResourceTimeout{
			Create:  schema.DefaultTimeout(30 * time.Second),
			Default: schema.DefaultTimeout(10 * time.Minute),
		}
	}
	return resource
}

func buildFields(fields map[string]*fieldSpec) map[string]*schema.Schema {
	out := map[string]*schema.Schema{}
	for name, field := range fields {
		out[name] = field.build()
	}
	return out
}

func (f *fieldSpec) build() *schema.Schema {
	s := &schema.Schema{
		Type: valueTypes[f.Type], Required: f.Required, Optional: f.Optional, Computed: f.Computed,
		ForceNew: f.ForceNew, Default: f.Default, MaxItems: f.MaxItems,
		DiffSuppressFunc: suppressors[f.Suppress],
		ConflictsWith:    f.ConflictsWith, ExactlyOneOf: f.ExactlyOneOf,
		AtLeastOneOf: f.AtLeastOneOf, RequiredWith: f.RequiredWith,
	}
	if f.AsAttribute {
		s.ConfigMode = schema.SchemaConfigModeAttr
	}
	if f.Lowercase {
		s.StateFunc = func(v any) string { return strings.ToLower(v.(string)) }
	}
	if f.Fields != nil {
		s.Elem = &schema.Resource{Schema: buildFields(f.Fields)}
	} else if f.Elem != "" {
		s.Elem = &schema.Schema{Type: valueTypes[f.Elem]}
	}
	if f.HashBy != "" {
		s.Set = func(v any) int {
			if block, ok := v.(map[string]any); ok {
				v = block[f.HashBy]
			}
			return schema.HashString(strings.ToLower(fmt.Sprint(v)))
		}
	}
	return s
}
