// Package crew manages roles, grants and teams in the sample API's free-form collections.
package crew

import (
	"context"
	"net/http"
	"os"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"
)

func Provider() *schema.Provider {
	return &schema.Provider{
		Schema: map[string]*schema.Schema{
			"endpoint": {
				Type:         schema.TypeString,
				Required:     true,
				DefaultFunc:  schema.EnvDefaultFunc("CREW_ENDPOINT", nil),
				ValidateFunc: validation.IsURLWithHTTPorHTTPS,
			},
			"token": {
				Type:        schema.TypeString,
				Optional:    true,
				Sensitive:   true,
				DefaultFunc: schema.MultiEnvDefaultFunc([]string{"CREW_TOKEN", "CREW_API_TOKEN"}, ""),
			},
			"realm": {
				Type:        schema.TypeString,
				Optional:    true,
				Description: "The first segment of every path.",
				DefaultFunc: schema.EnvDefaultFunc("CREW_REALM", "main"),
			},
			"timeout_seconds": {
				Type:         schema.TypeInt,
				Optional:     true,
				Default:      30,
				ValidateFunc: validation.IntAtLeast(1),
			},
		},
		ResourcesMap: map[string]*schema.Resource{
			"crew_grant": resourceGrant(),
			"crew_role":  resourceRole(),
			"crew_team":  resourceTeam(),
		},
		DataSourcesMap:       map[string]*schema.Resource{"crew_role": dataSourceRole()},
		ConfigureContextFunc: configure,
	}
}

func configure(_ context.Context, d *schema.ResourceData) (any, diag.Diagnostics) {
	return &client{
		base:  d.Get("endpoint").(string) + "/" + d.Get("realm").(string),
		token: d.Get("token").(string),
		// No schema shows this setting.
		agent: os.Getenv("CREW_USER_AGENT"),
		http:  &http.Client{Timeout: time.Duration(d.Get("timeout_seconds").(int)) * time.Second},
	}, nil
}
