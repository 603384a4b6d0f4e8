// Package wasmedit edits WebAssembly modules at build time, to
// shorten start-up. It trusts its input: a browser validates the result.
package wasmedit

import (
	"bytes"
	"encoding/binary"
)

const (
	headerSize    = 8
	importSection = 2
	exportSection = 7
	codeSection   = 10
)

// ImportedFunctions names the functions that a module needs. Its other imports must be globals.
func ImportedFunctions(module []byte) []string {
	var names []string
	editEntries(module, importSection, func(imports *bytes.Buffer) []byte {
		imports.Next(number(imports)) // where it is from
		name := string(imports.Next(number(imports)))
		if isFunction := imports.Next(1)[0] == 0; isFunction {
			names = append(names, name)
			number(imports) // its type
		} else {
			imports.Next(2) // its type, and whether it can change
		}
		return nil
	})
	return names
}

// KeepExports drops the other exports, for each of which a browser would make an object.
func KeepExports(module []byte, wanted func(name string) bool) []byte {
	return editEntries(module, exportSection, func(exports *bytes.Buffer) []byte {
		entry := exports.Bytes()
		name := string(exports.Next(number(exports)))
		exports.Next(1) // its kind
		number(exports) // its index
		if !wanted(name) {
			return nil
		}
		return entry[:len(entry)-exports.Len()]
	})
}

// editEntries rewrites one section, which is a count and that many entries.
// edit consumes an entry and returns what replaces it, or nil.
func editEntries(module []byte, section byte, edit func(entries *bytes.Buffer) []byte) []byte {
	out, sections := bytes.Clone(module[:headerSize]), bytes.NewBuffer(module[headerSize:])
	for sections.Len() > 0 {
		id, body := sections.Next(1)[0], sections.Next(number(sections))
		if id == section {
			entries, edited, count := bytes.NewBuffer(body), []byte{}, 0
			for range number(entries) {
				if entry := edit(entries); entry != nil {
					edited, count = append(edited, entry...), count+1
				}
			}
			body = append(appendNumber(nil, count), edited...)
		}
		out = append(appendNumber(append(out, id), len(body)), body...)
	}
	return out
}

// number reads a LEB128 integer. The value is right only if it is not negative.
func number(from *bytes.Buffer) int {
	value, _ := binary.ReadUvarint(from) // A long negative one overflows, but is consumed whole.
	return int(value)
}

func appendNumber(out []byte, value int) []byte {
	return binary.AppendUvarint(out, uint64(value))
}
