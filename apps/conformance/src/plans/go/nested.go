package main

import (
	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/objectplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

func tour() resource.Resource {
	return tourWith("tour", attributes{"season": required, "computed": kept})
}

func revisedTour() resource.Resource {
	return tourWith("revised_tour", attributes{"season": required, "computed": kept, "revision": computed})
}

func tourWith(name string, children attributes) resource.Resource {
	type model struct {
		Name   string       `tfsdk:"name"`
		Cities types.Object `tfsdk:"cities"`
	}
	cities := schema.SingleNestedAttribute{
		Required:   true,
		Attributes: children,
		PlanModifiers: []planmodifier.Object{
			objectplanmodifier.UseStateForUnknown(),
			objectplanmodifier.RequiresReplace(),
		},
	}
	return local{name, attributes{"name": required, "cities": cities}, func(w write, diags *diag.Diagnostics) any {
		m := planned[model](w, diags)
		values := m.Cities.Attributes()
		values["computed"] = types.StringValue("stable")
		if _, ok := children["revision"]; ok {
			values["revision"] = types.StringValue(w.verb)
		}
		m.Cities = types.ObjectValueMust(m.Cities.AttributeTypes(w), values)
		return m
	}}
}

func cluster() resource.Resource {
	return withStatus("cluster", objectplanmodifier.UseStateForUnknown())
}

func monitor() resource.Resource {
	return withStatus("monitor")
}

func withStatus(name string, modifiers ...planmodifier.Object) resource.Resource {
	type model struct {
		Name   string       `tfsdk:"name"`
		Status types.Object `tfsdk:"status"`
	}
	status := schema.SingleNestedAttribute{
		Computed:      true,
		Attributes:    attributes{"version": kept, "state": computed},
		PlanModifiers: modifiers,
	}
	return local{name, attributes{"name": required, "status": status}, func(w write, diags *diag.Diagnostics) any {
		m := planned[model](w, diags)
		m.Status = types.ObjectValueMust(m.Status.AttributeTypes(w), map[string]attr.Value{
			"version": types.StringValue("stable"),
			"state":   types.StringValue(w.verb),
		})
		return m
	}}
}
