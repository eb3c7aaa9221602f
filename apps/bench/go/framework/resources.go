package main

import (
	"context"

	"example.com/planwright/bench/shape"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
)

type attributes = map[string]schema.Attribute

func firewallSchema() schema.Schema {
	rule := schema.NestedBlockObject{Attributes: attributes{
		"name":        schema.StringAttribute{Required: true},
		"port":        schema.Int64Attribute{Required: true},
		"protocol":    schema.StringAttribute{Optional: true},
		"description": schema.StringAttribute{Optional: true},
	}}
	return schema.Schema{
		Attributes: withID(attributes{}),
		Blocks:     map[string]schema.Block{"rule": schema.SetNestedBlock{NestedObject: rule}},
	}
}

func nestedSchema() schema.Schema {
	options := schema.ListNestedBlock{NestedObject: schema.NestedBlockObject{Attributes: fields(10)}}
	section := schema.ListNestedBlock{NestedObject: schema.NestedBlockObject{
		Attributes: fields(10),
		Blocks:     map[string]schema.Block{"options": options},
	}}
	return schema.Schema{
		Attributes: withID(fields(9)),
		Blocks:     map[string]schema.Block{"network": section, "storage": section},
	}
}

func documentSchema() schema.Schema {
	return schema.Schema{Attributes: withID(attributes{"body": schema.DynamicAttribute{Required: true}})}
}

func flatSchema() schema.Schema {
	return schema.Schema{Attributes: withID(fields(19))}
}

func fields(n int) attributes {
	all := attributes{}
	for name, kind := range shape.Fields(n) {
		switch kind {
		case shape.Text:
			all[name] = schema.StringAttribute{Optional: true}
		case shape.Count:
			all[name] = schema.Int64Attribute{Optional: true}
		case shape.Flag:
			all[name] = schema.BoolAttribute{Optional: true}
		}
	}
	return all
}

func withID(all attributes) attributes {
	all["id"] = schema.StringAttribute{
		Computed:      true,
		PlanModifiers: []planmodifier.String{stringplanmodifier.UseStateForUnknown()},
	}
	return all
}

// echo has no API behind it, so that only the SDK is measured.
type echo struct {
	name     string
	describe func() schema.Schema
}

func (e echo) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_" + e.name
}

func (e echo) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = e.describe()
}

func (echo) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	resp.State.Raw = req.Plan.Raw
	resp.Diagnostics.Append(resp.State.SetAttribute(ctx, path.Root("id"), "id")...)
}

func (echo) Read(context.Context, resource.ReadRequest, *resource.ReadResponse) {}

func (echo) Update(_ context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	resp.State.Raw = req.Plan.Raw
}

func (echo) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse) {}
