package patches

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Addresses in the memory of the pinned release.
const (
	// The tables of the Chinese, Japanese and Korean codecs, and then unicodedata's. Only
	// those modules read them, and the functions that start them are left for later too.
	tablesStart, tablesEnd = 800_416, 2_097_776
	// The tables of the C library's iconv, whose functions are left for later likewise.
	iconvStart, iconvEnd = 2_823_040, 2_962_000
	// ConstantsEnd is an address below which memory never changes.
	ConstantsEnd = 2_990_000
	// MarksStart is where a marked Python notes its calls, one byte for each
	// function. It is in a part of the C stack too deep for a profile to use.
	MarksStart = 5 << 20
)

// trap is a function with no locals that fails at once. It fits any signature.
var trap = []byte{0, opUnreachable, opEnd}

// MarkCalls makes each of Python's functions note that it was called, and counts them.
func MarkCalls(python []byte) (marked []byte, functions int) {
	all := bodies(python)
	for i, body := range all {
		locals, code := splitBody(body)
		mark := append(appendConstant(appendConstant(nil, MarksStart+i), 1), opStoreByte, 0, 0)
		all[i] = slices.Concat(locals, mark, code)
	}
	return withBodies(python, all), len(all)
}

// Split makes a Python in which the functions that were not called are traps, and the
// patch from which web/src/python/splice.ts makes it whole. Both have the same
// indices and addresses, so memory can be copied from one to the other.
func Split(python, called []byte) (first, patch []byte, err error) {
	memory, err := flatData(python)
	if err != nil {
		return nil, nil, err
	}
	var both editions
	both.add(python[:headerSize], python[:headerSize])
	for _, s := range sections(python) {
		var body editions
		switch s.id {
		case codeSection:
			body = splitCode(bodies(python), called)
		case dataSection:
			body = splitData(memory)
		case dataCountSection:
			continue // Only instructions that name a segment need it.
		default:
			body.add(s.body, s.body)
		}
		both.add(body.head(s.id))
		both = append(both, body...)
	}
	first, patch = both.write()
	return first, patch, nil
}

// editions is a run of bytes, piece by piece, as the first part has it and as the whole does.
type editions []struct{ first, whole []byte }

func (e *editions) add(first, whole []byte) {
	*e = append(*e, struct{ first, whole []byte }{first, whole})
}

// head is the ID and size of a section with this body.
func (e editions) head(id byte) (first, whole []byte) {
	var firstSize, wholeSize int
	for _, piece := range e {
		firstSize, wholeSize = firstSize+len(piece.first), wholeSize+len(piece.whole)
	}
	return appendNumber([]byte{id}, firstSize), appendNumber([]byte{id}, wholeSize)
}

func (e editions) write() (first, patch []byte) {
	type step struct{ Keep, Skip, Insert uint32 }
	steps, inserted := []step{{}}, []byte{}
	for _, piece := range e {
		first = append(first, piece.first...)
		last := &steps[len(steps)-1]
		switch size := uint32(len(piece.first)); {
		case !bytes.Equal(piece.first, piece.whole):
			last.Skip, last.Insert = last.Skip+size, last.Insert+uint32(len(piece.whole))
			inserted = append(inserted, piece.whole...)
		case last.Insert == 0:
			last.Keep += size
		default:
			steps = append(steps, step{Keep: size})
		}
	}
	patch = binary.LittleEndian.AppendUint32(nil, uint32(len(steps)))
	patch, _ = binary.Append(patch, binary.LittleEndian, steps) // Fixed sizes cannot fail.
	return first, append(patch, inserted...)
}

func splitCode(functions [][]byte, called []byte) (code editions) {
	count := appendNumber(nil, len(functions))
	code.add(count, count)
	for i, body := range functions {
		early := trap
		if called[i] != 0 {
			early = body
		}
		code.add(appendSized(nil, early), appendSized(nil, body))
	}
	return code
}

// splitData makes each run of tables a segment of its own, which is empty at first.
func splitData(memory []byte) (data editions) {
	segment := func(from, to int) []byte {
		return appendSized(append(appendConstant([]byte{0}, from), opEnd), memory[from:to])
	}
	others := slices.Concat(appendNumber(nil, 5),
		segment(0, tablesStart), segment(tablesEnd, iconvStart), segment(iconvEnd, len(memory)))
	data.add(others, others)
	data.add(segment(tablesStart, tablesStart), segment(tablesStart, tablesEnd))
	data.add(segment(iconvStart, iconvStart), segment(iconvStart, iconvEnd))
	return data
}
