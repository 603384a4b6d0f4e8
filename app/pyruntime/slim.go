package pyruntime

import (
	"fmt"
	"regexp"
	"strings"

	"retrylab/app/wasmedit"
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
	return script, wasmedit.KeepExports(wasm, func(name string) bool { return uses[name] > 0 }), nil
}

func countWords(text string) map[string]int {
	counts := map[string]int{}
	for _, found := range word.FindAllString(text, -1) {
		counts[found]++
	}
	return counts
}
