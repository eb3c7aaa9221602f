package main

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// A script mirrors ../script.ts: what the handlers ask, and what they then do.
type script struct {
	Probes        []string
	Sets          map[string]any
	Echo          []string
	Customize     []edit
	Partial, Fail bool
}

type edit struct {
	Op, Key string
	Value   any
}

type answer map[string]any

type reader interface {
	GetOk(string) (any, bool)
	GetOkExists(string) (any, bool)
	GetChange(string) (any, any)
	HasChange(string) bool
}

func (s script) handler(operation string, answers *[]answer) func(*schema.ResourceData, any) error {
	return func(d *schema.ResourceData, _ any) error {
		if operation != "data source" {
			*answers = append(*answers, answer{"key": "timeout", "get": d.Timeout(operation).Milliseconds()})
		}
		s.probe(d, answers)
		if operation == "create" || operation == "data source" {
			d.SetId("x")
		}
		for _, key := range s.Echo {
			must(0, d.Set(key, d.Get(key)))
		}
		for key, value := range s.Sets {
			must(0, d.Set(key, value))
		}
		s.probe(d, answers)
		d.Partial(s.Partial)
		if s.Fail {
			return errors.New("scripted failure")
		}
		return nil
	}
}

func (s script) dataSource(r *schema.Resource, answers *[]answer) *schema.Resource {
	r.Read = s.handler("data source", answers)
	return r
}

func (s script) install(r *schema.Resource, answers *[]answer) {
	r.Create, r.Read = s.handler("create", answers), s.handler("read", answers)
	r.Update, r.Delete = s.handler("update", answers), s.handler("delete", answers)
	r.Importer = &schema.ResourceImporter{
		State: func(d *schema.ResourceData, meta any) ([]*schema.ResourceData, error) {
			return []*schema.ResourceData{d}, r.Read(d, meta)
		},
	}
	r.SchemaVersion = 1
	r.StateUpgraders = []schema.StateUpgrader{{
		Type: r.CoreConfigSchema().ImpliedType(),
		Upgrade: func(_ context.Context, raw map[string]any, _ any) (map[string]any, error) {
			for key, value := range s.Sets {
				raw[key] = value
			}
			return raw, nil
		},
	}}
	r.CustomizeDiff = func(_ context.Context, d *schema.ResourceDiff, _ any) error {
		s.probe(d, answers)
		for _, e := range s.Customize {
			switch e.Op {
			case "setNew":
				must(0, d.SetNew(e.Key, e.Value))
			case "setNewComputed":
				must(0, d.SetNewComputed(e.Key))
			case "clear":
				must(0, d.Clear(e.Key))
			case "forceNew":
				if d.HasChange(e.Key) {
					must(0, d.ForceNew(e.Key))
				}
			}
		}
		return nil
	}
}

func (s script) probe(d reader, answers *[]answer) {
	for _, key := range s.Probes {
		value, ok := d.GetOk(key)
		_, exists := d.GetOkExists(key)
		before, after := d.GetChange(key)
		a := answer{
			"key": key, "get": plain(value), "ok": ok, "exists": exists,
			"old": plain(before), "new": plain(after), "changed": d.HasChange(key),
		}
		if diff, planning := d.(*schema.ResourceDiff); planning {
			a["known"] = diff.NewValueKnown(key)
		}
		*answers = append(*answers, a)
	}
}

// plain spells a set as the list that a provider would iterate, so that its order is compared too.
func plain(v any) any {
	switch v := v.(type) {
	case *schema.Set:
		return plain(v.List())
	case []any:
		out := make([]any, len(v))
		for i, element := range v {
			out[i] = plain(element)
		}
		return out
	case map[string]any:
		out := map[string]any{}
		for key, element := range v {
			out[key] = plain(element)
		}
		return out
	}
	return v
}
