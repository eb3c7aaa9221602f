// Command legacy answers provider calls with terraform-plugin-sdk v2, one JSON line each.
// Every request carries its own schema and the script that the handlers follow.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

const typeName = "oracle_thing"

// Values are msgpack, which encoding/json carries as base64.
type request struct {
	Call     string
	Resource resourceSpec
	Script   script
	Prior    []byte
	Proposed []byte
	Config   []byte
	Planned  []byte
	Private  []byte
	Stored   stored
}

// State as an older release left it, as JSON text or as flatmap.
type stored struct {
	Version int64
	JSON    string
	Flatmap map[string]string
}

type reply struct {
	State   []byte   `json:"state"`
	Private []byte   `json:"private"`
	Replace [][]any  `json:"replace"`
	Errors  []string `json:"errors"`
	Answers []answer `json:"answers"`
	Panic   string   `json:"panic,omitempty"`
}

func main() {
	log.SetOutput(io.Discard)
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var req request
		err := in.Decode(&req)
		if err == io.EOF {
			return
		}
		if err == nil {
			err = out.Encode(serve(req))
		}
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	}
}

func serve(req request) (res reply) {
	res = reply{Replace: [][]any{}, Errors: []string{}, Answers: []answer{}}
	defer func() {
		if cause := recover(); cause != nil {
			res.Panic = fmt.Sprint(cause)
		}
	}()
	resource := req.Resource.build()
	req.Script.install(resource, &res.Answers)
	server := schema.NewGRPCProviderServer(&schema.Provider{
		ResourcesMap: map[string]*schema.Resource{typeName: resource},
		DataSourcesMap: map[string]*schema.Resource{
			typeName: req.Script.dataSource(req.Resource.build(), &res.Answers),
		},
	})
	ctx := context.Background()
	switch req.Call {
	case "validate":
		r := must(server.ValidateResourceTypeConfig(ctx, &tfprotov5.ValidateResourceTypeConfigRequest{
			TypeName: typeName, Config: wrap(req.Config),
		}))
		res.record(nil, nil, r.Diagnostics)
	case "plan":
		r := must(server.PlanResourceChange(ctx, &tfprotov5.PlanResourceChangeRequest{
			TypeName: typeName, PriorState: wrap(req.Prior), ProposedNewState: wrap(req.Proposed),
			Config: wrap(req.Config), PriorPrivate: req.Private,
		}))
		res.record(r.PlannedState, r.PlannedPrivate, r.Diagnostics)
		for _, path := range r.RequiresReplace {
			res.Replace = append(res.Replace, steps(path))
		}
	case "apply":
		r := must(server.ApplyResourceChange(ctx, &tfprotov5.ApplyResourceChangeRequest{
			TypeName: typeName, PriorState: wrap(req.Prior), PlannedState: wrap(req.Planned),
			Config: wrap(req.Config), PlannedPrivate: req.Private,
		}))
		res.record(r.NewState, r.Private, r.Diagnostics)
	case "read":
		r := must(server.ReadResource(ctx, &tfprotov5.ReadResourceRequest{
			TypeName: typeName, CurrentState: wrap(req.Prior), Private: req.Private,
		}))
		res.record(r.NewState, r.Private, r.Diagnostics)
	case "import":
		r := must(server.ImportResourceState(ctx, &tfprotov5.ImportResourceStateRequest{
			TypeName: typeName, ID: "imported",
		}))
		res.record(nil, nil, r.Diagnostics)
		for _, found := range r.ImportedResources {
			res.record(found.State, found.Private, nil)
		}
	case "upgrade":
		r := must(server.UpgradeResourceState(ctx, &tfprotov5.UpgradeResourceStateRequest{
			TypeName: typeName, Version: req.Stored.Version,
			RawState: &tfprotov5.RawState{JSON: []byte(req.Stored.JSON), Flatmap: req.Stored.Flatmap},
		}))
		res.record(r.UpgradedState, nil, r.Diagnostics)
	case "data source":
		r := must(server.ReadDataSource(ctx, &tfprotov5.ReadDataSourceRequest{
			TypeName: typeName, Config: wrap(req.Config),
		}))
		res.record(r.State, nil, r.Diagnostics)
	default:
		panic("no such call: " + req.Call)
	}
	return res
}

func (r *reply) record(state *tfprotov5.DynamicValue, private []byte, found []*tfprotov5.Diagnostic) {
	if state != nil {
		r.State = state.MsgPack
	}
	r.Private = private
	for _, d := range found {
		if d.Severity == tfprotov5.DiagnosticSeverityError {
			r.Errors = append(r.Errors, d.Summary+": "+d.Detail)
		}
	}
}

func steps(path *tftypes.AttributePath) (out []any) {
	for _, step := range path.Steps() {
		out = append(out, step)
	}
	return out
}

func wrap(msgpack []byte) *tfprotov5.DynamicValue {
	return &tfprotov5.DynamicValue{MsgPack: msgpack}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
