package main

import "github.com/zclconf/go-cty/cty"

// description spells a value without either codec. See ../description.ts.
type description struct {
	Kind     string
	Text     string
	Bool     bool
	Type     *cty.Type
	Value    *description
	Elements []description
	Entries  map[string]description

	NotNull              bool
	Prefix               string
	Min, Max             *bound
	MinLength, MaxLength *int
}

type bound struct {
	Text      string
	Inclusive bool
}

func (d description) build(ty cty.Type) cty.Value {
	switch d.Kind {
	case "null":
		return cty.NullVal(ty)
	case "unknown":
		return d.buildUnknown(ty)
	case "string":
		return cty.StringVal(d.Text)
	case "bool":
		return cty.BoolVal(d.Bool)
	case "number":
		return number(d.Text)
	case "dynamic":
		return d.Value.build(*d.Type)
	case "list", "set", "tuple":
		return d.buildSequence(ty)
	case "map", "object":
		return d.buildMapping(ty)
	}
	panic("no such kind: " + d.Kind)
}

func number(text string) cty.Value {
	switch text {
	case "Infinity":
		return cty.PositiveInfinity
	case "-Infinity":
		return cty.NegativeInfinity
	}
	return cty.MustParseNumberVal(text)
}

func (d description) buildUnknown(ty cty.Type) cty.Value {
	builder := cty.UnknownVal(ty).Refine()
	refined := false
	refine := func(stated bool, apply func()) {
		if stated {
			refined = true
			apply()
		}
	}
	refine(d.NotNull, func() { builder.NotNull() })
	refine(d.Prefix != "", func() { builder.StringPrefixFull(d.Prefix) })
	refine(d.Min != nil, func() { builder.NumberRangeLowerBound(number(d.Min.Text), d.Min.Inclusive) })
	refine(d.Max != nil, func() { builder.NumberRangeUpperBound(number(d.Max.Text), d.Max.Inclusive) })
	refine(d.MinLength != nil, func() { builder.CollectionLengthLowerBound(*d.MinLength) })
	refine(d.MaxLength != nil, func() { builder.CollectionLengthUpperBound(*d.MaxLength) })
	// RawEquals tells an empty set of refinements from none.
	if !refined {
		return cty.UnknownVal(ty)
	}
	return builder.NewValue()
}

func (d description) buildSequence(ty cty.Type) cty.Value {
	elements := make([]cty.Value, len(d.Elements))
	for index, element := range d.Elements {
		if ty.IsTupleType() {
			elements[index] = element.build(ty.TupleElementType(index))
		} else {
			elements[index] = element.build(ty.ElementType())
		}
	}
	switch {
	case ty.IsTupleType():
		return cty.TupleVal(elements)
	case ty.IsSetType() && len(elements) == 0:
		return cty.SetValEmpty(ty.ElementType())
	case ty.IsSetType():
		return cty.SetVal(elements)
	case len(elements) == 0:
		return cty.ListValEmpty(ty.ElementType())
	}
	return cty.ListVal(elements)
}

func (d description) buildMapping(ty cty.Type) cty.Value {
	entries := make(map[string]cty.Value, len(d.Entries))
	for key, entry := range d.Entries {
		if ty.IsObjectType() {
			entries[key] = entry.build(ty.AttributeType(key))
		} else {
			entries[key] = entry.build(ty.ElementType())
		}
	}
	switch {
	case ty.IsObjectType():
		return cty.ObjectVal(entries)
	case len(entries) == 0:
		return cty.MapValEmpty(ty.ElementType())
	}
	return cty.MapVal(entries)
}
