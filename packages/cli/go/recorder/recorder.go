// Package recorder describes a schema.Provider as JSON. It is compiled into the provider's own module,
// so it uses reflection alone, which suits every version of the SDK, and no recent syntax.
package recorder

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"runtime"
	"unsafe"
)

type object = map[string]interface{}

type call struct {
	helper    string
	arguments []reflect.Value
}

var (
	// The keys keep their objects alive, so no address is used twice.
	calls  = map[unsafe.Pointer]call{}
	makers = map[unsafe.Pointer]string{}
)

// record replaces a helper by one that remembers the arguments of each closure that it returns.
func record(variable interface{}, name string) {
	slot := reflect.ValueOf(variable).Elem()
	helper := reflect.ValueOf(slot.Interface())
	slot.Set(reflect.MakeFunc(slot.Type(), func(arguments []reflect.Value) []reflect.Value {
		invoke := helper.Call
		if helper.Type().IsVariadic() {
			invoke = helper.CallSlice
		}
		results := invoke(arguments)
		if len(results) == 1 && results[0].Kind() == reflect.Func {
			calls[addressOf(results[0])] = call{name, arguments}
		}
		return results
	}))
}

// Made notes the innermost function that returned a schema.
func Made(function string, value interface{}) interface{} {
	if address := addressOf(reflect.ValueOf(value)); makers[address] == "" {
		makers[address] = function
	}
	return value
}

// addressOf tells closures apart, where Value.Pointer gives only their shared code.
func addressOf(value reflect.Value) unsafe.Pointer {
	holder := reflect.New(value.Type())
	holder.Elem().Set(value)
	return *(*unsafe.Pointer)(unsafe.Pointer(holder.Pointer()))
}

// Describe calls a constructor with zero values, writes its provider to the file in the first
// argument, and exits. The provider is never configured.
func Describe(constructor interface{}) {
	value := reflect.ValueOf(constructor)
	for value.Kind() == reflect.Func {
		var arguments []reflect.Value
		for index := 0; index < value.Type().NumIn(); index++ {
			if !value.Type().IsVariadic() || index < value.Type().NumIn()-1 {
				arguments = append(arguments, reflect.Zero(value.Type().In(index)))
			}
		}
		value = value.Call(arguments)[0]
	}
	file, err := os.Create(os.Args[1])
	if err == nil {
		err = json.NewEncoder(file).Encode(describe(value))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func describe(value reflect.Value) interface{} {
	if !value.IsValid() {
		return nil
	}
	switch known := value.Interface().(type) {
	case *regexp.Regexp:
		return object{"Pattern": known.String()}
	case json.Marshaler:
		// A cty.Type, which panics if it is unset.
		if !value.IsZero() {
			return known
		}
	}
	switch value.Kind() {
	case reflect.Interface:
		return describe(value.Elem())
	case reflect.Ptr:
		return withMaker(value, describe(value.Elem()))
	case reflect.Func:
		return describeFunction(value)
	case reflect.Struct:
		return describeStruct(value)
	case reflect.Map:
		entries := object{}
		for _, key := range value.MapKeys() {
			entries[fmt.Sprint(key)] = describe(value.MapIndex(key))
		}
		return withMaker(value, object{"Entries": entries})
	case reflect.Slice:
		elements := []interface{}{}
		for index := 0; index < value.Len(); index++ {
			elements = append(elements, describe(value.Index(index)))
		}
		return elements
	case reflect.String:
		return value.String()
	case reflect.Bool:
		return value.Bool()
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		if value.Type().Name() == "ValueType" {
			return fmt.Sprint(value.Interface())
		}
		// As text, so that no digit is lost.
		return object{"Number": fmt.Sprint(value.Int())}
	case reflect.Float32, reflect.Float64, reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		return object{"Number": fmt.Sprint(value.Interface())}
	}
	return nil
}

// describeStruct gives the exported fields that are set.
func describeStruct(value reflect.Value) object {
	fields := object{}
	for index := 0; index < value.NumField(); index++ {
		name, field := value.Type().Field(index).Name, value.Field(index)
		if !field.CanInterface() || field.IsZero() {
			continue
		}
		if name == "SchemaFunc" {
			name, field = "Schema", field.Call(nil)[0]
		}
		fields[name] = describe(field)
	}
	return fields
}

func describeFunction(value reflect.Value) interface{} {
	if value.IsNil() {
		return nil
	}
	if made, ok := calls[addressOf(value)]; ok {
		arguments := []interface{}{}
		for _, each := range made.arguments {
			arguments = append(arguments, describe(each))
		}
		return object{"Function": made.helper, "Arguments": arguments}
	}
	function := runtime.FuncForPC(value.Pointer())
	file, line := function.FileLine(function.Entry())
	return object{"Function": function.Name(), "File": file, "Line": line}
}

func withMaker(value reflect.Value, described interface{}) interface{} {
	if fields, ok := described.(object); ok && makers[addressOf(value)] != "" {
		fields["Maker"] = makers[addressOf(value)]
	}
	return described
}
