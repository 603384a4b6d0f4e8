package patches

import "bytes"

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
