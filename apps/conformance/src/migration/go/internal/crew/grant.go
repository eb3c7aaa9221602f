package crew

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"
)

// Each privilege is an object of its own, at /grants/ROLE/OBJECT/PRIVILEGE.
type privilege struct {
	ID string `json:"id"`
}

func resourceGrant() *schema.Resource {
	return &schema.Resource{
		CreateContext: grantWrite,
		ReadContext:   grantRead,
		UpdateContext: grantWrite,
		DeleteContext: grantDelete,
		Importer:      &schema.ResourceImporter{StateContext: grantImport},
		Schema: map[string]*schema.Schema{
			"role":   nameSchema(),
			"object": nameSchema(),
			"privileges": {
				Type:     schema.TypeSet,
				Required: true,
				MinItems: 1,
				Set:      schema.HashString,
				Elem: &schema.Schema{
					Type:         schema.TypeString,
					ValidateFunc: validation.StringInSlice(strings.Fields("select insert update delete"), false),
				},
			},
		},
	}
}

func grantWrite(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	api := meta.(*client)
	d.SetId(d.Get("role").(string) + "/" + d.Get("object").(string))
	old, wanted := d.GetChange("privileges")
	for _, name := range old.(*schema.Set).Difference(wanted.(*schema.Set)).List() {
		if err := api.remove(ctx, "/grants/"+d.Id()+"/"+name.(string)); err != nil {
			return diag.FromErr(err)
		}
	}
	for _, name := range wanted.(*schema.Set).Difference(old.(*schema.Set)).List() {
		if err := api.call(ctx, http.MethodPost, "/grants/"+d.Id(), privilege{name.(string)}, nil); err != nil {
			return diag.FromErr(err)
		}
	}
	return grantRead(ctx, d, meta)
}

func grantRead(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	var found []privilege
	err := meta.(*client).call(ctx, http.MethodGet, "/grants/"+d.Id(), nil, &found)
	if errors.Is(err, errNotFound) {
		d.SetId("")
		return nil
	}
	if err != nil {
		return diag.FromErr(err)
	}
	names := []string{}
	for _, each := range found {
		names = append(names, each.ID)
	}
	d.Set("privileges", names)
	return nil
}

func grantDelete(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	for _, name := range d.Get("privileges").(*schema.Set).List() {
		if err := meta.(*client).remove(ctx, "/grants/"+d.Id()+"/"+name.(string)); err != nil {
			return diag.FromErr(err)
		}
	}
	return nil
}

func grantImport(_ context.Context, d *schema.ResourceData, _ any) ([]*schema.ResourceData, error) {
	role, object, ok := strings.Cut(d.Id(), "/")
	if !ok {
		return nil, fmt.Errorf("the import id must be ROLE/OBJECT")
	}
	d.Set("role", role)
	d.Set("object", object)
	return []*schema.ResourceData{d}, nil
}
