package exercises

import (
	"encoding/binary"
	"reflect"
)

// The course travels from the build to the browser of the same build, so its
// format needs no names or versions: numbers are varints, and texts and lists
// follow their length. Reading copies no text. Scanning the same bytes as JSON
// was a fifth of the app's start-up.

func encode(value any) string {
	return string(appendValue(nil, reflect.ValueOf(value).Elem()))
}

func appendValue(out []byte, value reflect.Value) []byte {
	switch value.Kind() {
	case reflect.String:
		return append(binary.AppendUvarint(out, uint64(value.Len())), value.String()...)
	case reflect.Int:
		return binary.AppendUvarint(out, uint64(value.Int()))
	case reflect.Bool:
		if value.Bool() {
			return append(out, 1)
		}
		return append(out, 0)
	case reflect.Slice:
		out = binary.AppendUvarint(out, uint64(value.Len()))
		for i := range value.Len() {
			out = appendValue(out, value.Index(i))
		}
	default:
		for i := range value.NumField() {
			out = appendValue(out, value.Field(i))
		}
	}
	return out
}

func decode[T any](data string) *T {
	value := new(T)
	readValue(&data, reflect.ValueOf(value).Elem())
	return value
}

func readValue(data *string, value reflect.Value) {
	if value.Kind() == reflect.Struct {
		for i := range value.NumField() {
			readValue(data, value.Field(i))
		}
		return
	}
	number, width := binary.Uvarint([]byte((*data)[:min(len(*data), binary.MaxVarintLen64)]))
	*data = (*data)[width:]
	switch value.Kind() {
	case reflect.String:
		value.SetString((*data)[:number])
		*data = (*data)[number:]
	case reflect.Int:
		value.SetInt(int64(number))
	case reflect.Bool:
		value.SetBool(number == 1)
	default:
		value.Grow(int(number))
		value.SetLen(int(number))
		for i := range value.Len() {
			readValue(data, value.Index(i))
		}
	}
}
