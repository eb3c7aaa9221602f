package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

func site() resource.Resource {
	type model struct {
		Domain     string       `tfsdk:"domain"`
		File       string       `tfsdk:"file"`
		Sha256     types.String `tfsdk:"sha256"`
		ModifiedOn types.String `tfsdk:"modified_on"`
	}
	return local{"site", attributes{
		"domain":      schema.StringAttribute{Required: true, PlanModifiers: []planmodifier.String{modifier(ignoreCase)}},
		"file":        required,
		"sha256":      schema.StringAttribute{Computed: true, PlanModifiers: []planmodifier.String{modifier(hashFile)}},
		"modified_on": computed,
	}, func(w write, diags *diag.Diagnostics) any {
		m := planned[model](w, diags)
		m.ModifiedOn = types.StringValue(w.verb)
		return m
	}}
}

func ignoreCase(_ context.Context, req planmodifier.StringRequest, resp *planmodifier.StringResponse) {
	if !req.StateValue.IsNull() && strings.EqualFold(req.StateValue.ValueString(), req.PlanValue.ValueString()) {
		resp.PlanValue = req.StateValue
	}
}

func hashFile(ctx context.Context, req planmodifier.StringRequest, resp *planmodifier.StringResponse) {
	var file string
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("file"), &file)...)
	content, err := os.ReadFile(file)
	if err != nil {
		resp.Diagnostics.AddError("Cannot read the file", err.Error())
		return
	}
	resp.PlanValue = types.StringValue(fmt.Sprintf("%x", sha256.Sum256(content)))
}

type modifier func(context.Context, planmodifier.StringRequest, *planmodifier.StringResponse)

func (modifier) Description(context.Context) string         { return "" }
func (modifier) MarkdownDescription(context.Context) string { return "" }

func (m modifier) PlanModifyString(ctx context.Context, req planmodifier.StringRequest, resp *planmodifier.StringResponse) {
	m(ctx, req, resp)
}

type tokenModel struct {
	Generation types.String `tfsdk:"generation"`
	Token      types.String `tfsdk:"token"`
}

type rotating struct{ local }

func token() resource.Resource {
	return rotating{local{"token", attributes{"generation": required, "token": kept}, func(w write, diags *diag.Diagnostics) any {
		m := planned[tokenModel](w, diags)
		m.Token = types.StringValue("token-" + m.Generation.ValueString())
		return m
	}}}
}

func (rotating) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if req.State.Raw.IsNull() || req.Plan.Raw.IsNull() {
		return
	}
	var prior, plan tokenModel
	resp.Diagnostics.Append(req.State.Get(ctx, &prior)...)
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	if !plan.Generation.Equal(prior.Generation) {
		resp.Diagnostics.Append(resp.Plan.SetAttribute(ctx, path.Root("token"), types.StringUnknown())...)
	}
}
