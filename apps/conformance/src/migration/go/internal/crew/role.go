package crew

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"
)

const unlimited = -1

var levels = []string{"reader", "writer", "admin"}

type role struct {
	ID              string         `json:"id"`
	Level           string         `json:"level"`
	CanLogin        bool           `json:"can_login"`
	CanInvite       bool           `json:"can_invite"`
	ConnectionLimit int            `json:"connection_limit"`
	Region          string         `json:"region"`
	Note            string         `json:"note"`
	Password        string         `json:"password"`
	PublicKey       string         `json:"public_key"`
	Labels          map[string]any `json:"labels"`
	Contacts        []contact      `json:"contacts"`
}

func resourceRole() *schema.Resource {
	return &schema.Resource{
		Description:   "Someone who can be granted privileges.",
		CreateContext: roleCreate,
		ReadContext:   roleRead,
		UpdateContext: roleUpdate,
		DeleteContext: roleDelete,
		Importer:      &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughContext},
		Timeouts: &schema.ResourceTimeout{
			Create: schema.DefaultTimeout(90 * time.Second),
			Delete: schema.DefaultTimeout(5 * time.Minute),
		},
		SchemaVersion: 1,
		StateUpgraders: []schema.StateUpgrader{
			{Version: 0, Type: roleV0().CoreConfigSchema().ImpliedType(), Upgrade: upgradeRoleV0},
		},
		Schema: map[string]*schema.Schema{
			"name": nameSchema(),
			"level": {
				Type:         schema.TypeString,
				Required:     true,
				ValidateFunc: validation.StringInSlice(levels, false),
			},
			"can_login":  {Type: schema.TypeBool, Optional: true, Default: false},
			"can_invite": {Type: schema.TypeBool, Optional: true, Default: false},
			"connection_limit": {
				Type:         schema.TypeInt,
				Optional:     true,
				Default:      unlimited,
				ValidateFunc: validation.IntBetween(unlimited, 100),
			},
			"region": {
				Type:        schema.TypeString,
				Optional:    true,
				ForceNew:    true,
				DefaultFunc: schema.EnvDefaultFunc("CREW_REGION", "north"),
			},
			"note": {Type: schema.TypeString, Optional: true, Default: ""},
			"password": {
				Type:          schema.TypeString,
				Optional:      true,
				Sensitive:     true,
				ConflictsWith: []string{"public_key"},
			},
			"public_key": {Type: schema.TypeString, Optional: true, ConflictsWith: []string{"password"}},
			"labels":     labelsSchema(),
			"contact": {
				Type:     schema.TypeList,
				Optional: true,
				MaxItems: 1,
				Elem:     &schema.Resource{Schema: contactFields()},
			},
		},
	}
}

func roleV0() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{
		"name":  {Type: schema.TypeString, Required: true},
		"level": {Type: schema.TypeString, Required: true},
		"login": {Type: schema.TypeBool, Optional: true},
	}}
}

func upgradeRoleV0(_ context.Context, state map[string]any, _ any) (map[string]any, error) {
	state["can_login"] = state["login"] == true
	delete(state, "login")
	return state, nil
}

func expandRole(d *schema.ResourceData) role {
	return role{
		ID:              d.Get("name").(string),
		Level:           d.Get("level").(string),
		CanLogin:        d.Get("can_login").(bool),
		CanInvite:       d.Get("can_invite").(bool),
		ConnectionLimit: d.Get("connection_limit").(int),
		Region:          d.Get("region").(string),
		Note:            d.Get("note").(string),
		Password:        d.Get("password").(string),
		PublicKey:       d.Get("public_key").(string),
		Labels:          d.Get("labels").(map[string]any),
		Contacts:        expandContacts(d.Get("contact").([]any)),
	}
}

func roleCreate(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	body := expandRole(d)
	if err := meta.(*client).call(ctx, http.MethodPost, "/roles", body, nil); err != nil {
		return diag.FromErr(err)
	}
	d.SetId(body.ID)
	return roleRead(ctx, d, meta)
}

func roleRead(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	var found role
	err := meta.(*client).call(ctx, http.MethodGet, "/roles/"+d.Id(), nil, &found)
	if errors.Is(err, errNotFound) {
		d.SetId("")
		return nil
	}
	if err != nil {
		return diag.FromErr(err)
	}
	d.Set("name", found.ID)
	d.Set("level", found.Level)
	d.Set("can_login", found.CanLogin)
	d.Set("can_invite", found.CanInvite)
	d.Set("connection_limit", found.ConnectionLimit)
	d.Set("region", found.Region)
	d.Set("note", found.Note)
	d.Set("public_key", found.PublicKey)
	d.Set("labels", found.Labels)
	d.Set("contact", flattenContacts(found.Contacts))
	return nil
}

func roleUpdate(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	if err := meta.(*client).call(ctx, http.MethodPut, "/roles/"+d.Id(), expandRole(d), nil); err != nil {
		return diag.FromErr(err)
	}
	return roleRead(ctx, d, meta)
}

func roleDelete(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	return diag.FromErr(meta.(*client).remove(ctx, "/roles/"+d.Id()))
}

func dataSourceRole() *schema.Resource {
	return &schema.Resource{
		ReadContext: lookUpRole,
		Schema: map[string]*schema.Schema{
			"name":             {Type: schema.TypeString, Required: true, ValidateFunc: validation.StringIsNotEmpty},
			"level":            {Type: schema.TypeString, Computed: true},
			"can_login":        {Type: schema.TypeBool, Computed: true},
			"connection_limit": {Type: schema.TypeInt, Computed: true},
		},
	}
}

func lookUpRole(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	name := d.Get("name").(string)
	var found role
	err := meta.(*client).call(ctx, http.MethodGet, "/roles/"+name, nil, &found)
	if errors.Is(err, errNotFound) {
		return diag.Errorf("there is no role %s", name)
	}
	if err != nil {
		return diag.FromErr(err)
	}
	d.SetId(name)
	d.Set("level", found.Level)
	d.Set("can_login", found.CanLogin)
	d.Set("connection_limit", found.ConnectionLimit)
	return nil
}
