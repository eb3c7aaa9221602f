// The benchmark's provider on terraform-plugin-framework.
package main

import (
	"context"
	"fmt"
	"log"

	"example.com/planwright/bench/shape"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
)

type bench struct{}

func (bench) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName = "bench"
}

func (bench) Schema(context.Context, provider.SchemaRequest, *provider.SchemaResponse) {}

func (bench) Configure(context.Context, provider.ConfigureRequest, *provider.ConfigureResponse) {}

func (bench) DataSources(context.Context) []func() datasource.DataSource { return nil }

func (bench) Resources(context.Context) []func() resource.Resource {
	var all []func() resource.Resource
	add := func(name string, describe func() schema.Schema) {
		all = append(all, func() resource.Resource { return echo{name, describe} })
	}
	for i := range shape.FlatTypes() {
		add(fmt.Sprintf("flat_%d", i), flatSchema)
	}
	if all == nil {
		add("firewall", firewallSchema)
		add("nested", nestedSchema)
		add("document", documentSchema)
	}
	return all
}

func main() {
	options := providerserver.ServeOpts{Address: "example.com/planwright/bench"}
	err := providerserver.Serve(context.Background(), func() provider.Provider { return bench{} }, options)
	if err != nil {
		log.Fatal(err)
	}
}
