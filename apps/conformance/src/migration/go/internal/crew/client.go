package crew

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
)

var errNotFound = errors.New("not found")

type client struct {
	base, token, agent string
	http               *http.Client
}

// call sends body as JSON, unless it is nil, and decodes the answer into reply, unless that is.
func (c *client) call(ctx context.Context, method, path string, body, reply any) error {
	var content io.Reader
	if body != nil {
		encoded, err := json.Marshal(body)
		if err != nil {
			return err
		}
		content = bytes.NewReader(encoded)
	}
	request, err := http.NewRequestWithContext(ctx, method, c.base+path, content)
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	if c.agent != "" {
		request.Header.Set("User-Agent", c.agent)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch {
	case response.StatusCode == http.StatusNotFound:
		return errNotFound
	case response.StatusCode >= 400:
		return fmt.Errorf("%s %s gave %d", method, path, response.StatusCode)
	case reply == nil:
		return nil
	}
	return json.NewDecoder(response.Body).Decode(reply)
}

// remove deletes an object, which may be gone already.
func (c *client) remove(ctx context.Context, path string) error {
	if err := c.call(ctx, http.MethodDelete, path, nil, nil); !errors.Is(err, errNotFound) {
		return err
	}
	return nil
}
