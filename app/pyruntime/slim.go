package pyruntime

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"regexp"
	"strings"
)

// Pyodide is built to link native packages at run time, so every start wraps,
// names and registers some 8,500 exports. The lab loads no packages, and that
// work was most of a start from a snapshot. slim takes it out of the pinned
// release; an edit that no longer applies fails the build.

var linkingEdits = [][2]string{
	{`mergeLibSymbols(wasmExports,"main");`, `wasmImports.main=wasmExports["__main_argc_argv"];`},
	{`updateGOT(origExports);`, ``},
	// Each pointer to a JavaScript function compiles a small module, and these are WebGL's.
	{`if(entry.value==-1){`, `if(symName.startsWith("emscripten_gl")){entry.value=0}else if(entry.value==-1){`},
}

var (
	exportAssignment = regexp.MustCompile(`(\w+)=Module\["\w+"\]=wasmExports\["\w+"\](?:\.value>>>0)?;`)
	word             = regexp.MustCompile(`\w+`)
)

// slim returns Emscripten's script and the wasm without the exports that
// neither that script nor callers names.
func slim(script string, wasm []byte, callers string) (string, []byte, error) {
	for _, edit := range linkingEdits {
		if strings.Count(script, edit[0]) != 1 {
			return "", nil, fmt.Errorf("pyodide.asm.mjs no longer holds %q once", edit[0])
		}
		script = strings.Replace(script, edit[0], edit[1], 1)
	}
	uses := countWords(script + " " + callers)
	script = exportAssignment.ReplaceAllStringFunc(script, func(assignment string) string {
		const declaredAndAssigned = 3
		if name, _, _ := strings.Cut(assignment, "="); uses[name] > declaredAndAssigned {
			return assignment
		}
		return ""
	})
	uses = countWords(script)
	return script, keepExports(wasm, func(name string) bool { return uses[name] > 0 }), nil
}

func countWords(text string) map[string]int {
	counts := map[string]int{}
	for _, found := range word.FindAllString(text, -1) {
		counts[found]++
	}
	return counts
}

// keepExports rewrites a module's export section. Each section is an ID, a size
// and a body; each export is a name, a kind and an index.
func keepExports(wasm []byte, wanted func(name string) bool) []byte {
	const headerSize, exportSection = 8, 7
	out, sections := bytes.Clone(wasm[:headerSize]), bytes.NewBuffer(wasm[headerSize:])
	for sections.Len() > 0 {
		id, body := sections.Next(1)[0], sections.Next(readSize(sections))
		if id == exportSection {
			exports, kept, count := bytes.NewBuffer(body), []byte{}, 0
			for range readSize(exports) {
				entry := exports.Bytes()
				name := string(exports.Next(readSize(exports)))
				exports.Next(1)
				readSize(exports)
				if wanted(name) {
					kept, count = append(kept, entry[:len(entry)-exports.Len()]...), count+1
				}
			}
			body = append(binary.AppendUvarint(nil, uint64(count)), kept...)
		}
		out = append(binary.AppendUvarint(append(out, id), uint64(len(body))), body...)
	}
	return out
}

func readSize(from *bytes.Buffer) int {
	size, _ := binary.ReadUvarint(from) // The browser refuses a module that is cut short.
	return int(size)
}
