package patches

import (
	"bytes"
	"encoding/binary"
)

// These functions trust the layout of a module, which a browser validates after them.

const (
	headerSize       = 8
	importSection    = 2
	exportSection    = 7
	codeSection      = 10
	dataSection      = 11
	dataCountSection = 12
	kindFunction     = 0
)

type section struct {
	id   byte
	body []byte
}

func sections(module []byte) []section {
	var all []section
	for rest := bytes.NewBuffer(module[headerSize:]); rest.Len() > 0; {
		all = append(all, section{rest.Next(1)[0], sized(rest)})
	}
	return all
}

// eachEntry calls read for each entry of a section. read must consume its entry.
func eachEntry(module []byte, id byte, read func(entries *bytes.Buffer)) {
	for _, s := range sections(module) {
		if s.id == id {
			entries := bytes.NewBuffer(s.body)
			for range number(entries) {
				read(entries)
			}
		}
	}
}

// withEntries gives a section these entries in place of its own.
func withEntries(module []byte, id byte, entries [][]byte) []byte {
	out := bytes.Clone(module[:headerSize])
	for _, s := range sections(module) {
		if s.id == id {
			s.body = append(appendNumber(nil, len(entries)), bytes.Join(entries, nil)...)
		}
		out = appendSized(append(out, s.id), s.body)
	}
	return out
}

// bodies are the module's functions, each its locals and its instructions.
func bodies(module []byte) [][]byte {
	var all [][]byte
	eachEntry(module, codeSection, func(code *bytes.Buffer) { all = append(all, sized(code)) })
	return all
}

func withBodies(module []byte, bodies [][]byte) []byte {
	entries := make([][]byte, len(bodies))
	for i, body := range bodies {
		entries[i] = appendSized(nil, body)
	}
	return withEntries(module, codeSection, entries)
}

// importedFunctions names the functions that a module needs. Its other imports must be globals.
func importedFunctions(module []byte) []string {
	var names []string
	eachEntry(module, importSection, func(imports *bytes.Buffer) {
		sized(imports) // where it is from
		name := string(sized(imports))
		if imports.Next(1)[0] == kindFunction {
			names = append(names, name)
			number(imports) // its type
		} else {
			imports.Next(2) // its type, and whether it can change
		}
	})
	return names
}

type export struct {
	name  string
	kind  byte
	index int
}

func exports(module []byte) []export {
	var all []export
	eachEntry(module, exportSection, func(entries *bytes.Buffer) {
		all = append(all, export{string(sized(entries)), entries.Next(1)[0], number(entries)})
	})
	return all
}

// keepExports drops the other exports, for each of which a browser would make an object.
func keepExports(module []byte, wanted func(name string) bool) []byte {
	var kept [][]byte
	for _, e := range exports(module) {
		if wanted(e.name) {
			kept = append(kept, appendNumber(append(appendSized(nil, []byte(e.name)), e.kind), e.index))
		}
	}
	return withEntries(module, exportSection, kept)
}

// number reads a LEB128 integer. The value is right only if it is not negative.
func number(from *bytes.Buffer) int {
	value, _ := binary.ReadUvarint(from) // A long negative one overflows, but is consumed whole.
	return int(value)
}

func sized(from *bytes.Buffer) []byte {
	return from.Next(number(from))
}

func appendNumber(out []byte, value int) []byte {
	return binary.AppendUvarint(out, uint64(value))
}

func appendSized(out, data []byte) []byte {
	return append(appendNumber(out, len(data)), data...)
}

// appendConstant writes i32.const for a value that is not negative.
func appendConstant(out []byte, value int) []byte {
	out = appendNumber(append(out, opI32Const), value)
	if last := len(out) - 1; out[last]&0x40 != 0 { // It would read as a sign.
		out[last] |= 0x80
		out = append(out, 0)
	}
	return out
}
