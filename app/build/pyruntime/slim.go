package pyruntime

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"retrylab/app/build/wasmedit"
)

// Pyodide is built to link native packages at run time, so every start wraps
// some 8,500 exports and sets up libraries for graphics and sound. The lab loads
// no packages, and that was most of a start from a snapshot. slim takes it out
// of the pinned release; an edit that no longer applies fails the build.

const factoryStart = "async function _createPyodideModule(moduleArg={}){"

var edits = [][2]string{
	{`mergeLibSymbols(wasmExports,"main");`, `wasmImports.main=wasmExports["__main_argc_argv"];`},
	{`updateGOT(origExports);`, ``},
	// These are pointers to WebGL's functions and the console's, which Python never follows.
	{`if(entry.value==-1){`, `if(symName.startsWith("emscripten_")){entry.value=0}else if(entry.value==-1){`},
	{`registerPostMainLoop(()=>SDL.audio?.queueNewAudioData?.());`, ``},
	// esbuild drops unused code only at the top level, so the factory is unwrapped for it.
	{factoryStart, ``},
	{`;return moduleRtn}export default _createPyodideModule;`, `;keep(moduleRtn)`},
}

var (
	wasmExport    = regexp.MustCompile(`(\w+)=Module\["\w+"\]=wasmExports\["\w+"\](?:\.value>>>0)?;`)
	libraryExport = regexp.MustCompile(`Module\["(\w+)"\]=(\w+);`)
	signature     = regexp.MustCompile(`\b\w+\.sig="\w+";`)
	importList    = regexp.MustCompile(`var wasmImports=\{([^}]*)\}`)
	property      = regexp.MustCompile(`\.(\w+)`)
	word          = regexp.MustCompile(`(\w+)`)
)

// slim returns Emscripten's script and the wasm, without what neither they nor callers use.
func slim(script string, wasm []byte, callers string) (string, []byte, error) {
	for _, edit := range edits {
		if strings.Count(script, edit[0]) != 1 {
			return "", nil, fmt.Errorf("pyodide.asm.mjs no longer holds %q once", edit[0])
		}
		script = strings.Replace(script, edit[0], edit[1], 1)
	}
	named, properties, called := count(word, script), count(property, script), count(word, callers)
	script = drop(wasmExport, script, func(name string) bool {
		const declaredAndAssigned = 3
		return named[name]+called[name] == declaredAndAssigned
	})
	script = drop(libraryExport, script, func(name string) bool { return properties[name]+called[name] == 0 })
	script = signature.ReplaceAllString(script, "")

	imported := wasmedit.ImportedFunctions(wasm)
	offered := importList.FindStringSubmatch(script)[1]
	script = strings.Replace(script, offered, strings.Join(slices.DeleteFunc(strings.Split(offered, ","), func(entry string) bool {
		name, _, _ := strings.Cut(entry, ":")
		return !slices.Contains(imported, name)
	}), ","), 1)

	shaken := api.Transform(script, api.TransformOptions{Format: api.FormatESModule, TreeShaking: api.TreeShakingTrue})
	if len(shaken.Errors) > 0 {
		return "", nil, fmt.Errorf("slimming pyodide.asm.mjs: %s", shaken.Errors[0].Text)
	}
	script = "export default " + factoryStart + strings.Replace(string(shaken.Code), "keep(moduleRtn)", "return moduleRtn", 1) + "}"
	named = count(word, script)
	return script, wasmedit.KeepExports(wasm, func(name string) bool { return named[name] > 0 }), nil
}

// count tallies what the pattern's first group matches.
func count(pattern *regexp.Regexp, text string) map[string]int {
	counts := map[string]int{}
	for _, found := range pattern.FindAllStringSubmatch(text, -1) {
		counts[found[1]]++
	}
	return counts
}

// drop removes the statements whose first group is unused.
func drop(pattern *regexp.Regexp, script string, unused func(name string) bool) string {
	return pattern.ReplaceAllStringFunc(script, func(statement string) string {
		if unused(pattern.FindStringSubmatch(statement)[1]) {
			return ""
		}
		return statement
	})
}
