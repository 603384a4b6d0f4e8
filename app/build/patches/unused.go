package patches

import (
	"bytes"
	"errors"
)

// trap is a function with no locals that fails at once. It fits any signature.
var trap = []byte{0, opUnreachable, opEnd}

// dropUnreachable empties the functions that no export or pointer leads to. No index changes.
func dropUnreachable(module []byte) ([]byte, error) {
	imported, functions := importedFunctions(module), bodies(module)
	pending, err := tableEntries(module)
	for _, e := range exports(module) {
		if e.kind == kindFunction {
			pending = append(pending, e.index)
		}
	}
	reached := make([]bool, len(functions))
	for len(pending) > 0 && err == nil {
		index := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if own := index - len(imported); own >= 0 && !reached[own] {
			reached[own] = true
			_, code := splitBody(functions[own])
			err = eachInstruction(code, func(next instruction) {
				if next.op == opCall || next.op == opRefFunc {
					pending = append(pending, next.immediates[0])
				}
			})
		}
	}
	for i := range functions {
		if !reached[i] {
			functions[i] = trap
		}
	}
	return withBodies(module, functions), err
}

// tableEntries are the functions that C has pointers to.
func tableEntries(module []byte) (indices []int, err error) {
	eachEntry(module, elementSection, func(segment *bytes.Buffer) {
		if _, ok := plainSegment(segment); !ok {
			err = errors.New("unknown kind of wasm element segment")
			return
		}
		for range number(segment) {
			indices = append(indices, number(segment))
		}
	})
	return indices, err
}

// plainSegment reads the head of a segment that is copied to a fixed place as the module starts.
func plainSegment(segment *bytes.Buffer) (offset int, ok bool) {
	ok = bytes.Equal(segment.Next(2), []byte{0, opI32Const})
	offset = number(segment)
	return offset, ok && bytes.Equal(segment.Next(1), []byte{opEnd})
}
