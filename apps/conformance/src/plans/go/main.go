// The provider of docs/comparison.md on terraform-plugin-framework. It mirrors ../provider.ts.
package main

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-framework/resource"
)

type compare struct{}

func (compare) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName = "compare"
}

func (compare) Schema(context.Context, provider.SchemaRequest, *provider.SchemaResponse) {}

func (compare) Configure(context.Context, provider.ConfigureRequest, *provider.ConfigureResponse) {}

func (compare) DataSources(context.Context) []func() datasource.DataSource {
	return []func() datasource.DataSource{func() datasource.DataSource { return query{} }}
}

func (compare) Resources(context.Context) []func() resource.Resource {
	return []func() resource.Resource{
		restObject, tour, revisedTour, cluster, monitor, token, site, cdn, stage,
	}
}

func main() {
	options := providerserver.ServeOpts{Address: "example.com/planwright/compare"}
	err := providerserver.Serve(context.Background(), func() provider.Provider { return compare{} }, options)
	if err != nil {
		log.Fatal(err)
	}
}
