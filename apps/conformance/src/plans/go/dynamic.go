package main

import (
	"context"
	"encoding/json"
	"math/big"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	dataschema "github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

func restObject() resource.Resource {
	type model struct {
		Body   types.Dynamic `tfsdk:"body"`
		Output types.Dynamic `tfsdk:"output"`
	}
	return local{"rest_object", attributes{
		"body":   schema.DynamicAttribute{Required: true},
		"output": schema.DynamicAttribute{Computed: true},
	}, func(w write, diags *diag.Diagnostics) any {
		m := planned[model](w, diags)
		m.Output = m.Body
		return m
	}}
}

type query struct{}

func (query) Metadata(_ context.Context, req datasource.MetadataRequest, resp *datasource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_query"
}

func (query) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	resp.Schema = dataschema.Schema{Attributes: map[string]dataschema.Attribute{
		"reply":  dataschema.StringAttribute{Required: true},
		"result": dataschema.DynamicAttribute{Computed: true},
	}}
}

func (query) Read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	var m struct {
		Reply  string        `tfsdk:"reply"`
		Result types.Dynamic `tfsdk:"result"`
	}
	resp.Diagnostics.Append(req.Config.Get(ctx, &m)...)
	var data any
	if err := json.Unmarshal([]byte(m.Reply), &data); err != nil {
		resp.Diagnostics.AddError("The reply is not JSON", err.Error())
		return
	}
	m.Result = types.DynamicValue(fromJSON(ctx, data))
	resp.Diagnostics.Append(resp.State.Set(ctx, m)...)
}

func fromJSON(ctx context.Context, data any) attr.Value {
	switch data := data.(type) {
	case string:
		return types.StringValue(data)
	case bool:
		return types.BoolValue(data)
	case float64:
		return types.NumberValue(big.NewFloat(data))
	case []any:
		kinds, values := make([]attr.Type, len(data)), make([]attr.Value, len(data))
		for i, element := range data {
			values[i] = fromJSON(ctx, element)
			kinds[i] = values[i].Type(ctx)
		}
		return types.TupleValueMust(kinds, values)
	case map[string]any:
		kinds, values := map[string]attr.Type{}, map[string]attr.Value{}
		for key, entry := range data {
			values[key] = fromJSON(ctx, entry)
			kinds[key] = values[key].Type(ctx)
		}
		return types.ObjectValueMust(kinds, values)
	default:
		return types.DynamicNull()
	}
}
