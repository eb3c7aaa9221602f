package crew

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"testing"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/terraform"
)

func TestProvider(t *testing.T) {
	if err := Provider().InternalValidate(); err != nil {
		t.Fatal(err)
	}
}

// accept runs the steps against the sample API at CREW_ENDPOINT. Then nothing may be left at path.
func accept(t *testing.T, path string, steps ...resource.TestStep) {
	resource.Test(t, resource.TestCase{
		PreCheck: func() {
			if os.Getenv("CREW_ENDPOINT") == "" {
				t.Fatal("CREW_ENDPOINT must be the URL of a sample API")
			}
		},
		ProviderFactories: map[string]func() (*schema.Provider, error){
			"crew": func() (*schema.Provider, error) { return Provider(), nil },
		},
		Steps:        steps,
		CheckDestroy: isGone(path),
	})
}

func api() *client {
	realm, _ := Provider().Schema["realm"].DefaultValue()
	base := os.Getenv("CREW_ENDPOINT") + "/" + realm.(string)
	return &client{base: base, token: os.Getenv("CREW_TOKEN"), http: http.DefaultClient}
}

func isGone(path string) resource.TestCheckFunc {
	return func(*terraform.State) error {
		if err := api().call(context.Background(), http.MethodGet, path, nil, nil); !errors.Is(err, errNotFound) {
			return fmt.Errorf("%s is still there (%v)", path, err)
		}
		return nil
	}
}

func serverHas(path, field string, want any) resource.TestCheckFunc {
	return func(*terraform.State) error {
		var found map[string]any
		if err := api().call(context.Background(), http.MethodGet, path, nil, &found); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if found[field] != want {
			return fmt.Errorf("%s has %s = %v, not %v", path, field, found[field], want)
		}
		return nil
	}
}

func TestAccRole(t *testing.T) {
	config := func(more string) string {
		return `resource "crew_role" "it" {
			name = "ada"
			` + more + `
		}`
	}
	accept(t, "/roles/ada",
		resource.TestStep{
			Config:      config(`level = "owner"`),
			ExpectError: regexp.MustCompile(`expected level to be one of`),
		},
		resource.TestStep{
			Config: config("level = \"reader\"\ncan_login = true\npassword = \"correct horse\""),
			Check: resource.ComposeTestCheckFunc(
				resource.TestCheckResourceAttr("crew_role.it", "connection_limit", "-1"),
				serverHas("/roles/ada", "can_login", true),
				serverHas("/roles/ada", "can_invite", false),
				serverHas("/roles/ada", "password", "correct horse"),
			),
		},
		resource.TestStep{
			Config: config("level = \"admin\"\ncontact { email = \"ada@example.com\" }"),
			Check: resource.ComposeTestCheckFunc(
				resource.TestCheckResourceAttr("crew_role.it", "contact.0.channel", "mail"),
				serverHas("/roles/ada", "level", "admin"),
				serverHas("/roles/ada", "can_login", false),
			),
		},
		resource.TestStep{
			ResourceName:            "crew_role.it",
			ImportState:             true,
			ImportStateVerify:       true,
			ImportStateVerifyIgnore: []string{"password"},
		},
	)
}

func TestAccRoleDataSource(t *testing.T) {
	accept(t, "/roles/grace",
		resource.TestStep{
			Config:      `data "crew_role" "it" { name = "nobody" }`,
			ExpectError: regexp.MustCompile(`Error: there is no role nobody`),
		},
		resource.TestStep{
			Config: `resource "crew_role" "it" {
				name  = "grace"
				level = "writer"
			}
			data "crew_role" "it" { name = crew_role.it.id }`,
			Check: resource.TestCheckResourceAttr("data.crew_role.it", "level", "writer"),
		},
	)
}

func TestAccGrant(t *testing.T) {
	config := func(privileges string) string {
		return `resource "crew_grant" "it" {
			role       = "ada"
			object     = "ledger"
			privileges = ` + privileges + `
		}`
	}
	accept(t, "/grants/ada/ledger",
		resource.TestStep{
			Config: config(`["select", "delete"]`),
			Check:  serverHas("/grants/ada/ledger/delete", "id", "delete"),
		},
		resource.TestStep{
			Config: config(`["select", "insert"]`),
			Check: resource.ComposeTestCheckFunc(
				serverHas("/grants/ada/ledger/insert", "id", "insert"),
				isGone("/grants/ada/ledger/delete"),
			),
		},
		resource.TestStep{ResourceName: "crew_grant.it", ImportState: true, ImportStateVerify: true},
	)
}

func TestAccTeam(t *testing.T) {
	config := `resource "crew_team" "it" {
		name   = "core"
		domain = "Example.COM"
		member { role = "ada" }
	}`
	accept(t, "/teams/core",
		resource.TestStep{
			Config: config,
			Check: resource.ComposeTestCheckFunc(
				resource.TestCheckResourceAttr("crew_team.it", "path", "/teams/core"),
				serverHas("/teams/core", "domain", "example.com"),
			),
		},
		resource.TestStep{ResourceName: "crew_team.it", ImportState: true, ImportStateVerify: true},
		resource.TestStep{
			PreConfig: func() {
				if err := api().remove(context.Background(), "/teams/core"); err != nil {
					t.Fatal(err)
				}
			},
			Config: config,
			Check:  serverHas("/teams/core", "seats", 5.0),
		},
	)
}
