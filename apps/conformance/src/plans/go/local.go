package main

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
)

type attributes = map[string]schema.Attribute

var (
	required = schema.StringAttribute{Required: true}
	computed = schema.StringAttribute{Computed: true}
	kept     = schema.StringAttribute{
		Computed:      true,
		PlanModifiers: []planmodifier.String{stringplanmodifier.UseStateForUnknown()},
	}
)

// write is one create or update. Its `verb` is "created" or "updated", which stands for any value
// that a service changes on each write.
type write struct {
	context.Context
	verb   string
	config tfsdk.Config
	plan   tfsdk.Plan
}

// local is a resource with no service behind it: `reply` gives the model that one would return.
type local struct {
	name       string
	attributes attributes
	reply      func(write, *diag.Diagnostics) any
}

func (l local) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_" + l.name
}

func (l local) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = schema.Schema{Attributes: l.attributes}
}

func (l local) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	model := l.reply(write{ctx, "created", req.Config, req.Plan}, &resp.Diagnostics)
	resp.Diagnostics.Append(resp.State.Set(ctx, model)...)
}

func (l local) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	model := l.reply(write{ctx, "updated", req.Config, req.Plan}, &resp.Diagnostics)
	resp.Diagnostics.Append(resp.State.Set(ctx, model)...)
}

func (local) Read(context.Context, resource.ReadRequest, *resource.ReadResponse) {}

func (local) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse) {}

func planned[Model any](w write, diags *diag.Diagnostics) (model Model) {
	diags.Append(w.plan.Get(w, &model)...)
	return model
}
