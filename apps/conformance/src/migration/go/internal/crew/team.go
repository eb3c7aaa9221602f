package crew

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/customdiff"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/structure"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"
)

type team struct {
	ID       string         `json:"id"`
	Domain   string         `json:"domain"`
	Seats    int            `json:"seats"`
	Share    float64        `json:"share"`
	Policy   string         `json:"policy"`
	Labels   map[string]any `json:"labels"`
	Contacts []contact      `json:"contacts"`
	Members  []member       `json:"members"`
}

type member struct {
	Role string `json:"role"`
	Lead bool   `json:"lead"`
}

func resourceTeam() *schema.Resource {
	return &schema.Resource{
		CreateContext: teamCreate,
		ReadContext:   teamRead,
		UpdateContext: teamUpdate,
		DeleteContext: teamDelete,
		Importer:      &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughContext},
		Timeouts:      &schema.ResourceTimeout{Default: schema.DefaultTimeout(2 * time.Minute)},
		CustomizeDiff: customdiff.ForceNewIfChange("seats", shrinks),
		Schema: map[string]*schema.Schema{
			"name":   nameSchema(),
			"domain": {Type: schema.TypeString, Optional: true, StateFunc: lowerCase},
			"seats": {
				Type:             schema.TypeInt,
				Optional:         true,
				Default:          5,
				ValidateDiagFunc: validation.ToDiagFunc(validation.IntAtLeast(1)),
			},
			"share": {
				Type:         schema.TypeFloat,
				Optional:     true,
				Default:      0.5,
				ValidateFunc: validation.FloatBetween(0, 1),
			},
			"policy": {
				Type:             schema.TypeString,
				Optional:         true,
				ValidateFunc:     validation.StringIsJSON,
				DiffSuppressFunc: structure.SuppressJsonDiff,
			},
			"labels": labelsSchema(),
			"contact": {
				Type:     schema.TypeList,
				Optional: true,
				MaxItems: 3,
				Elem:     &schema.Resource{Schema: contactFields()},
			},
			"member": {
				Type:     schema.TypeSet,
				Optional: true,
				Set:      hashMember,
				Elem: &schema.Resource{Schema: map[string]*schema.Schema{
					"role": {Type: schema.TypeString, Required: true},
					"lead": {Type: schema.TypeBool, Optional: true, Default: false},
				}},
			},
			"path": {Type: schema.TypeString, Computed: true},
		},
	}
}

func shrinks(_ context.Context, old, next, _ any) bool {
	return next.(int) < old.(int)
}

func lowerCase(value any) string {
	return strings.ToLower(value.(string))
}

// A role is a member once, in whatever letter case.
func hashMember(value any) int {
	return schema.HashString(lowerCase(value.(map[string]any)["role"]))
}

func expandTeam(d *schema.ResourceData) team {
	members := []member{}
	for _, each := range d.Get("member").(*schema.Set).List() {
		block := each.(map[string]any)
		members = append(members, member{block["role"].(string), block["lead"].(bool)})
	}
	return team{
		ID:       d.Get("name").(string),
		Domain:   lowerCase(d.Get("domain")),
		Seats:    d.Get("seats").(int),
		Share:    d.Get("share").(float64),
		Policy:   d.Get("policy").(string),
		Labels:   d.Get("labels").(map[string]any),
		Contacts: expandContacts(d.Get("contact").([]any)),
		Members:  members,
	}
}

func teamCreate(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	body := expandTeam(d)
	if err := meta.(*client).call(ctx, http.MethodPost, "/teams", body, nil); err != nil {
		return diag.FromErr(err)
	}
	d.SetId(body.ID)
	return teamRead(ctx, d, meta)
}

func teamRead(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	var found team
	err := meta.(*client).call(ctx, http.MethodGet, "/teams/"+d.Id(), nil, &found)
	if errors.Is(err, errNotFound) {
		d.SetId("")
		return nil
	}
	if err != nil {
		return diag.FromErr(err)
	}
	members := []any{}
	for _, each := range found.Members {
		members = append(members, map[string]any{"role": each.Role, "lead": each.Lead})
	}
	d.Set("name", found.ID)
	d.Set("domain", found.Domain)
	d.Set("seats", found.Seats)
	d.Set("share", found.Share)
	d.Set("policy", found.Policy)
	d.Set("labels", found.Labels)
	d.Set("contact", flattenContacts(found.Contacts))
	d.Set("member", members)
	d.Set("path", "/teams/"+found.ID)
	return nil
}

func teamUpdate(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	if err := meta.(*client).call(ctx, http.MethodPut, "/teams/"+d.Id(), expandTeam(d), nil); err != nil {
		return diag.FromErr(err)
	}
	return teamRead(ctx, d, meta)
}

func teamDelete(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	return diag.FromErr(meta.(*client).remove(ctx, "/teams/"+d.Id()))
}
