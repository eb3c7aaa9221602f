// A provider on terraform-plugin-sdk v2, for the migration suite to move.
package main

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/plugin"

	"planwright/conformance/migration/internal/crew"
)

func main() {
	plugin.Serve(&plugin.ServeOpts{ProviderFunc: crew.Provider})
}
