package patches

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// Pyodide is built to link native packages at run time, so every start wraps
// some 8,500 exports and sets up libraries for graphics and sound. The lab loads
// no packages, and that was most of a start from a snapshot. SlimPyodide takes it out
// of the pinned release; an edit that no longer applies fails the build.

const (
	factoryStart = "async function _createPyodideModule(moduleArg={}){"
	// pinnedWasm begins the SHA-256 of the release whose addresses split.go holds.
	pinnedWasm = "e14d49ceca9b4a0e"
	// Every browser on iOS is WebKit, and only Chromium's own say "Chrome/".
	isWebKit = `/AppleWebKit(?!.*Chrome\/)/.test(globalThis.navigator?.userAgent)`
)

var edits = [][2]string{
	{`mergeLibSymbols(wasmExports,"main");`, `wasmImports.main=wasmExports["__main_argc_argv"];`},
	{`updateGOT(origExports);`, ``},
	// These are pointers to WebGL's functions and the console's, which Python never follows.
	{`if(entry.value==-1){`, `if(symName.startsWith("emscripten_")){entry.value=0}else if(entry.value==-1){`},
	{`registerPostMainLoop(()=>SDL.audio?.queueNewAudioData?.());`, ``},
	// The lab has no bridge to JavaScript.
	{`pyodide_js_init();`, ``},
	{`,pyodide_js_init,`, `,`},
	// wasm-GC crashes the tab on iOS 18 (pyodide#5428). Without it, Python calls C through JavaScript.
	{`function getPyEMTrampolinePtr(){`, `function getPyEMTrampolinePtr(){if(` + isWebKit + `)return 0;`},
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

// SlimPyodide returns Emscripten's script and the wasm, without what neither they nor callers use.
func SlimPyodide(script string, wasm []byte, callers string) (string, []byte, error) {
	if sum := fmt.Sprintf("%.8x", sha256.Sum256(wasm)); sum != pinnedWasm {
		return "", nil, fmt.Errorf("pyodide.asm.wasm has changed to %s: see docs/dependencies.md", sum)
	}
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
	// esbuild keeps every name in reach of a direct eval. These would load native packages.
	script = strings.ReplaceAll(script, "eval(", "(0,eval)(")

	script, err := shake(script, importedFunctions(wasm))
	if err != nil {
		return "", nil, err
	}
	named = count(word, script)
	return script, keepExports(wasm, func(name string) bool { return named[name] > 0 }), nil
}

// shake keeps of the script only what these imports and its own start need.
func shake(script string, imported []string) (string, error) {
	offered := importList.FindStringSubmatch(script)[1]
	needed := slices.DeleteFunc(strings.Split(offered, ","), func(entry string) bool {
		name, _, _ := strings.Cut(entry, ":")
		return !slices.Contains(imported, name)
	})
	script = strings.Replace(script, offered, strings.Join(needed, ","), 1)
	shaken := api.Transform(script, api.TransformOptions{Format: api.FormatESModule, TreeShaking: api.TreeShakingTrue})
	if len(shaken.Errors) > 0 {
		return "", fmt.Errorf("slimming pyodide.asm.mjs: %s", shaken.Errors[0].Text)
	}
	body := strings.Replace(string(shaken.Code), "keep(moduleRtn)", "return moduleRtn", 1)
	return "export default " + factoryStart + body + "}", nil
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
