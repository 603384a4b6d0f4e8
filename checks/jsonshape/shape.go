// Package jsonshape measures untrusted JSON without decoding it. A short text
// can decode to more than a page's memory or stack can hold.
package jsonshape

// Shape is what decoding some JSON would cost.
type Shape struct {
	Depth   int // the most brackets open at once
	Objects int
	Items   int // in all of its lists and objects; an empty one counts as one
}

// Of measures text. It does not check that it is valid JSON.
func Of[Text string | []byte](text Text) Shape {
	var shape Shape
	depth, inString := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
		case c == ',':
			shape.Items++
		case c == '}' || c == ']':
			depth--
		case c == '{':
			shape.Objects++
			fallthrough
		case c == '[':
			depth++
			shape.Items++
			shape.Depth = max(shape.Depth, depth)
		}
	}
	return shape
}
