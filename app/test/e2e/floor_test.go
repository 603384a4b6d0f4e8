package e2e

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"retrylab/app/test/browsertest"
)

// floor is the oldest browsers that the docs promise. The bundler rewrites syntax for them, but not what is called.
var floor = map[string]float64{"chrome": 96, "firefox": 100}

// harmless lists the names that are above the floor and may be shipped all the same, with the reason.
var harmless = map[string]string{
	"text-wrap": looks, "text-wrap:balance": looks, "text-size-adjust": looks, "break-after:avoid": looks,
	// CodeMirror's
	".EditContext": tested, ".getTextFormats": tested, ".updateCharacterBounds": tested,
	".updateSelectionBounds": tested, ".updateText": tested, ".Segmenter": tested, "Intl.Segmenter": tested,
	".getComposedRanges": tested, ".isInputPending": tested,
	// fflate's
	".captureStackTrace": tested, "Error.captureStackTrace": tested,
	// Pyodide's
	".Suspending": tested, ".setStatus": tested, "Symbol.asyncDispose": tested, "Symbol.dispose": tested,
}

const (
	looks  = "only the look differs without it"
	tested = "its user tests for it first"
)

// feature is a node of MDN's compatibility data.
type feature map[string]any

func (f feature) children(names ...string) map[string]feature {
	for _, name := range names {
		f = f[name].(map[string]any)
	}
	children := map[string]feature{}
	for name, child := range f {
		if name != "__compat" {
			children[name] = child.(map[string]any)
		}
	}
	return children
}

func (f feature) withinFloor() bool {
	compat, _ := f["__compat"].(map[string]any)
	support, _ := compat["support"].(map[string]any)
	for browser, oldest := range floor {
		statements, several := support[browser].([]any)
		if !several {
			statements = []any{support[browser]}
		}
		if !slices.ContainsFunc(statements, func(statement any) bool {
			s, _ := statement.(map[string]any)
			added, _ := s["version_added"].(string)
			version, err := strconv.ParseFloat(strings.TrimPrefix(added, "≤"), 64)
			return err == nil && version <= oldest && s["flags"] == nil && s["prefix"] == nil &&
				s["alternative_name"] == nil
		}) {
			return false
		}
	}
	return true
}

// names says of each name whether any feature that bears it is within the floor.
type names map[string]bool

func (n names) add(name string, f feature) { n[name] = n[name] || f.withinFloor() }

// scriptNames are written "Global", "Global.member" and ".member".
func scriptNames(data feature) names {
	known := names{}
	for _, section := range [][]string{
		{"api"}, {"javascript", "builtins"}, {"javascript", "builtins", "Intl"}, {"webassembly", "api"},
	} {
		for global, f := range data.children(section...) {
			known.add(global, f)
			known.add("."+global, f)
			for member, m := range f.children() {
				member = strings.TrimSuffix(member, "_static")
				known.add("."+member, m)
				known.add(global+"."+member, m)
			}
		}
	}
	return known
}

// styleNames are written "property", "property:keyword", ":selector", "@rule" and "function(".
func styleNames(data feature) names {
	known := names{}
	for property, f := range data.children("css", "properties") {
		known.add(property, f)
		for keyword, k := range f.children() {
			known.add(property+":"+keyword, k)
		}
	}
	for selector, f := range data.children("css", "selectors") {
		known.add(":"+selector, f)
	}
	for rule, f := range data.children("css", "at-rules") {
		known.add("@"+rule, f)
	}
	for name, f := range data.children("css", "types") {
		known.add(name+"(", f)
		for name, f := range f.children() {
			known.add(name+"(", f)
		}
	}
	for _, unit := range []string{"dvh", "svh", "lvh", "dvw", "svw", "lvw", "lh", "rlh", "cqw", "cqi", "cqh"} {
		known[unit] = false // The data has these only in groups.
	}
	return known
}

// matches lists the text of the groups of each match, joined.
func matches(text string, patterns ...string) (found []string) {
	for _, pattern := range patterns {
		for _, groups := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			found = append(found, strings.Join(groups[1:], ""))
		}
	}
	return found
}

func usedByScript(text string) []string {
	return matches(text, `(\.\w+)\(`, `\b([A-Z]\w+\.\w+)`, `[^.\w]([A-Za-z]\w{3,})[(.]`, `new (\w{4,})`)
}

// definedByScript lists a script's own members, which may share a name with a browser's.
func definedByScript(text string) (defined []string) {
	for _, name := range matches(text, `[{,]\s*(\w+):`, `[^.\w](\w+)\([^()]*\)\s*\{`, `\.(\w+)\s*=[^=]`) {
		defined = append(defined, "."+name)
	}
	return defined
}

func usedByStyle(text string) []string {
	text = regexp.MustCompile(`@supports[^{]*\{([^{}]*\{[^{}]*\})*\}`).ReplaceAllString(text, "")
	return matches(text, `[{;]([a-z-]+):`, `[{;]([a-z-]+:[a-z-]+)`, `(:[a-z-]+)[^{};]*\{`, `(:[a-z-]+)\(`,
		`(@[a-z-]+)`, `[ :,(]([a-z-]+\()`, `\d([a-z]+)\b`)
}

// usedByGo lists what the components ask of the browser by name.
func usedByGo(t *testing.T) (used []string) {
	t.Helper()
	ui := os.DirFS("../../ui")
	succeed(t, fs.WalkDir(ui, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" {
			return err
		}
		source, err := fs.ReadFile(ui, name)
		used = append(used, matches(string(source), `(\.)(?:Call|Get|Set|Attr)\("(\w+)"`)...)
		return err
	}))
	return used
}

func TestNothingThatIsShippedNeedsABrowserAboveTheFloor(t *testing.T) {
	text, err := os.ReadFile("../../../web/node_modules/@mdn/browser-compat-data/data.json")
	succeed(t, err)
	var data feature
	succeed(t, json.Unmarshal(text, &data))

	unseen := maps.Clone(harmless)
	hold := func(where string, known names, used, own []string) {
		for _, name := range slices.Compact(slices.Sorted(slices.Values(used))) {
			if within, listed := known[name]; listed && !within && !slices.Contains(own, name) {
				if delete(unseen, name); harmless[name] == "" {
					t.Errorf("%s uses %s, which a browser at the floor lacks", where, name)
				}
			}
		}
	}
	parts, scripts := browsertest.Parts(t), scriptNames(data)
	maps.Copy(parts.Large, browsertest.Site(t))
	var allOwn []string
	for name, file := range parts.Large {
		if path.Ext(name) == ".js" {
			own := definedByScript(string(file))
			hold(name, scripts, usedByScript(string(file)), own)
			allOwn = append(allOwn, own...)
		}
	}
	hold("app/ui", scripts, usedByGo(t), allOwn)
	hold("web/css", styleNames(data), usedByStyle(string(parts.Style)), nil)
	for name := range unseen {
		t.Errorf("%s no longer needs its excuse", name)
	}
}
