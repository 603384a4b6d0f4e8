package patches

import (
	"bytes"
	"errors"
)

// longGap is the shortest run of zeros that is worth ending a segment for.
const longGap = 4096

// editData writes a module's memory, after edit, as a few long segments. Go's linker leaves out every
// eight zeros, and the addresses of its 100,000 segments pack far worse than those zeros, and are slower to load.
func editData(module []byte, edit func(memory []byte) error) ([]byte, error) {
	memory, err := flatData(module)
	if err == nil {
		err = edit(memory)
	}
	if err != nil {
		return nil, err
	}
	var segments [][]byte
	for rest := memory; ; {
		if rest = bytes.TrimLeft(rest, "\x00"); len(rest) == 0 {
			return withEntries(module, dataSection, segments), nil
		}
		segment, _, _ := bytes.Cut(rest, make([]byte, longGap))
		segments = append(segments, appendSized(append(appendConstant([]byte{0}, len(memory)-len(rest)), opEnd), segment))
		rest = rest[len(segment):]
	}
}

// flatData is memory as the module's data segments leave it.
func flatData(module []byte) (memory []byte, err error) {
	eachEntry(module, dataSection, func(segment *bytes.Buffer) {
		offset, ok := plainSegment(segment)
		if !ok {
			err = errors.New("unknown kind of wasm data segment")
		}
		if err == nil {
			data := sized(segment)
			memory = append(memory, make([]byte, max(0, offset+len(data)-len(memory)))...)
			copy(memory[offset:], data)
		}
	})
	return memory, err
}

// plainSegment reads the head of a segment that is copied to a fixed place as the module starts.
func plainSegment(segment *bytes.Buffer) (offset int, ok bool) {
	ok = bytes.Equal(segment.Next(2), []byte{0, opI32Const})
	offset = number(segment)
	return offset, ok && bytes.Equal(segment.Next(1), []byte{opEnd})
}
