// Package shape describes the attributes that both Go providers declare.
// It mirrors src/provider/fields.ts, and a run fails if the two disagree.
package shape

import (
	"fmt"
	"os"
	"strconv"
)

type Kind int

const (
	Text Kind = iota
	Count
	Flag
)

// Fields names n optional attributes: two numbers, two bools, and strings for the rest.
func Fields(n int) map[string]Kind {
	fields := map[string]Kind{"count_0": Count, "count_1": Count, "flag_0": Flag, "flag_1": Flag}
	for i := 0; len(fields) < n; i++ {
		fields[fmt.Sprintf("text_%d", i)] = Text
	}
	return fields
}

// FlatTypes is how many flat resource types to serve instead of the usual resources.
func FlatTypes() int {
	n, _ := strconv.Atoi(os.Getenv("BENCH_FLAT_TYPES"))
	return n
}
