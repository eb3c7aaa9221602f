package main

import (
	"maps"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/int64default"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

func cdn() resource.Resource {
	type model struct {
		Settings struct {
			Name  types.String `tfsdk:"name"`
			Port  int64        `tfsdk:"port"`
			Owner types.Object `tfsdk:"owner"`
		} `tfsdk:"settings"`
		Sent types.List `tfsdk:"sent"`
	}
	return local{"cdn", attributes{
		"settings": schema.SingleNestedAttribute{Required: true, Attributes: attributes{
			"name":  schema.StringAttribute{Optional: true, Computed: true},
			"port":  schema.Int64Attribute{Optional: true, Computed: true, Default: int64default.StaticInt64(443)},
			"owner": schema.SingleNestedAttribute{Required: true, Attributes: attributes{"account": required}},
		}},
		"sent": schema.ListAttribute{Computed: true, ElementType: types.StringType},
	}, func(w write, diags *diag.Diagnostics) any {
		m := planned[model](w, diags)
		if m.Settings.Name.IsUnknown() {
			m.Settings.Name = types.StringValue("generated")
		}
		var configured types.Object
		diags.Append(w.config.GetAttribute(w, path.Root("settings"), &configured)...)
		set := configured.Attributes()
		for name, value := range set {
			if value.IsNull() {
				delete(set, name)
			}
		}
		sent, more := types.ListValueFrom(w, types.StringType, slices.Sorted(maps.Keys(set)))
		diags.Append(more...)
		m.Sent = sent
		return m
	}}
}

func stage() resource.Resource {
	type model struct {
		MethodSetting types.Map     `tfsdk:"method_setting"`
		Routes        types.Map     `tfsdk:"routes"`
		Parameters    types.Dynamic `tfsdk:"parameters"`
	}
	mapOf := func(child string) schema.Attribute {
		object := schema.NestedAttributeObject{Attributes: attributes{child: required}}
		return schema.MapNestedAttribute{Optional: true, NestedObject: object}
	}
	return local{"stage", attributes{
		// The nearest thing to a labelled block: the framework's blocks are single, list or set.
		"method_setting": mapOf("logging_level"),
		"routes":         mapOf("target"),
		"parameters":     schema.DynamicAttribute{Optional: true},
	}, func(w write, diags *diag.Diagnostics) any { return planned[model](w, diags) }}
}
