package crew

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"
)

var namePattern = regexp.MustCompile(`^[a-z][a-z0-9\-_]*\z`)

func nameSchema() *schema.Schema {
	return &schema.Schema{
		Type:     schema.TypeString,
		Required: true,
		ForceNew: true,
		ValidateFunc: validation.All(
			validation.StringLenBetween(2, 32),
			validation.StringMatch(namePattern, "must be a lower-case name"),
		),
	}
}

func labelsSchema() *schema.Schema {
	return &schema.Schema{
		Type:             schema.TypeMap,
		Optional:         true,
		Elem:             &schema.Schema{Type: schema.TypeString},
		ValidateDiagFunc: validation.MapKeyLenBetween(1, 16),
	}
}

func contactFields() map[string]*schema.Schema {
	return map[string]*schema.Schema{
		"email": {Type: schema.TypeString, Required: true, ValidateFunc: validateEmail},
		"channel": {
			Type:         schema.TypeString,
			Optional:     true,
			Default:      "mail",
			ValidateFunc: validation.StringInSlice([]string{"mail", "chat", "pager"}, false),
		},
	}
}

func validateEmail(value any, key string) ([]string, []error) {
	if !strings.Contains(value.(string), "@") {
		return nil, []error{fmt.Errorf("%s must be an email address", key)}
	}
	return nil, nil
}

type contact struct {
	Email   string `json:"email"`
	Channel string `json:"channel"`
}

func expandContacts(blocks []any) []contact {
	contacts := []contact{}
	for _, each := range blocks {
		block := each.(map[string]any)
		contacts = append(contacts, contact{block["email"].(string), block["channel"].(string)})
	}
	return contacts
}

func flattenContacts(contacts []contact) []any {
	blocks := []any{}
	for _, each := range contacts {
		blocks = append(blocks, map[string]any{"email": each.Email, "channel": each.Channel})
	}
	return blocks
}
