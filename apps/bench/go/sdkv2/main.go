// The benchmark's provider on SDKv2, which has no dynamic type and so no bench_document.
package main

import (
	"context"
	"fmt"

	"example.com/planwright/bench/shape"
	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/plugin"
)

type attributes = map[string]*schema.Schema

func firewallSchema() attributes {
	return attributes{"rule": block(schema.TypeSet, attributes{
		"name":        {Type: schema.TypeString, Required: true},
		"port":        {Type: schema.TypeInt, Required: true},
		"protocol":    {Type: schema.TypeString, Optional: true},
		"description": {Type: schema.TypeString, Optional: true},
	})}
}

func nestedSchema() attributes {
	all := fields(9)
	for _, name := range []string{"network", "storage"} {
		section := fields(10)
		section["options"] = block(schema.TypeList, fields(10))
		all[name] = block(schema.TypeList, section)
	}
	return all
}

var valueTypes = map[shape.Kind]schema.ValueType{
	shape.Text:  schema.TypeString,
	shape.Count: schema.TypeInt,
	shape.Flag:  schema.TypeBool,
}

func fields(n int) attributes {
	all := attributes{}
	for name, kind := range shape.Fields(n) {
		all[name] = &schema.Schema{Type: valueTypes[kind], Optional: true}
	}
	return all
}

func block(nesting schema.ValueType, children attributes) *schema.Schema {
	return &schema.Schema{Type: nesting, Optional: true, Elem: &schema.Resource{Schema: children}}
}

// echo has no API behind it, so that only the SDK is measured.
func echo(all attributes) *schema.Resource {
	return &schema.Resource{
		Schema: all,
		CreateContext: func(_ context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
			d.SetId("id")
			return nil
		},
		ReadContext:   schema.NoopContext,
		UpdateContext: schema.NoopContext,
		DeleteContext: schema.NoopContext,
	}
}

func provider() *schema.Provider {
	resources := map[string]*schema.Resource{}
	for i := range shape.FlatTypes() {
		resources[fmt.Sprintf("bench_flat_%d", i)] = echo(fields(19))
	}
	if len(resources) == 0 {
		resources["bench_firewall"] = echo(firewallSchema())
		resources["bench_nested"] = echo(nestedSchema())
	}
	return &schema.Provider{ResourcesMap: resources}
}

func main() {
	plugin.Serve(&plugin.ServeOpts{ProviderFunc: provider, ProviderAddr: "example.com/planwright/bench"})
}
