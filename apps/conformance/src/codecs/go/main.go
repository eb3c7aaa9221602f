// Command cty-oracle answers each line of JSON on its input with what go-cty makes of that case.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
	"github.com/zclconf/go-cty/cty/msgpack"
)

type request struct {
	Type    cty.Type
	Value   description
	Msgpack []byte
	JSON    []byte
}

// verdict is go-cty's side of one codec.
type verdict struct {
	// Encoded is its encoding of the described value, or nil where it has none.
	Encoded []byte `json:"encoded"`
	// Complaint says how the encoding in the request fails to give that value.
	Complaint string `json:"complaint,omitempty"`
}

type reply struct {
	Type    cty.Type `json:"type"`
	Msgpack verdict  `json:"msgpack"`
	JSON    verdict  `json:"json"`
}

type codec struct {
	encode func(cty.Value, cty.Type) ([]byte, error)
	decode func([]byte, cty.Type) (cty.Value, error)
}

func (c codec) judge(req request, theirs []byte) (result verdict) {
	// go-cty panics on a value that it cannot hold.
	defer func() {
		if cause := recover(); cause != nil && theirs != nil {
			result.Complaint = fmt.Sprint("panic: ", cause)
		}
	}()
	want := req.Value.build(req.Type)
	result.Encoded, _ = c.encode(want, req.Type)
	if theirs == nil {
		return result
	}
	if got, err := c.decode(theirs, req.Type); err != nil {
		result.Complaint = err.Error()
	} else if !got.RawEquals(want) {
		result.Complaint = fmt.Sprintf("read %#v, wanted %#v", got, want)
	}
	return result
}

func main() {
	input, output := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var req request
		if err := input.Decode(&req); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		err := output.Encode(reply{
			Type:    req.Type,
			Msgpack: codec{msgpack.Marshal, msgpack.Unmarshal}.judge(req, req.Msgpack),
			JSON:    codec{ctyjson.Marshal, ctyjson.Unmarshal}.judge(req, req.JSON),
		})
		if err != nil {
			log.Fatal(err)
		}
	}
}
