package toolchain

import (
	"slices"
	"strings"
	"testing"
)

const goApp = "github.com/maxence-charriere/go-app"

// bans forbid imports, direct or not. Paths are prefixes. Tests count where a ban says so.
var bans = []struct {
	from, to []string
	inTests  bool
	because  string
}{
	{
		[]string{"retrylab/exercises"}, []string{"retrylab/checks", "retrylab/app"}, true,
		"the course is data and reference policies, which know nothing of who judges or shows them",
	},
	{
		[]string{"retrylab/checks"}, []string{"retrylab/app"}, true,
		"a verdict must be the same in the browser, in Review and in the lesson checker",
	},
	{
		[]string{"retrylab/exercises", "retrylab/checks", "retrylab/app/learner", "retrylab/app/mentor"},
		[]string{goApp, "retrylab/app/ui"}, false,
		"logic is tested natively, so it cannot need a DOM",
	},
	{
		[]string{"retrylab/app/learner"}, []string{"retrylab/app/mentor"}, false,
		"a class is made of learners' work, and never the other way round",
	},
	{
		[]string{"retrylab/app/cmd/browser"}, []string{"retrylab/app/build", "retrylab/app/test"}, false,
		"students would download the tools that build and test the lab",
	},
	{
		[]string{"retrylab/app/build", "retrylab/app/cmd"}, []string{"retrylab/app/test"}, false,
		"a release must build without the browser driver and the samples",
	},
}

func TestTheGroupsStayApart(t *testing.T) {
	root, err := Root()
	if err != nil {
		t.Fatal(err)
	}
	const format = `{{.ImportPath}}|{{join .Deps " "}}|{{join .TestImports " "}} {{join .XTestImports " "}}`
	listing, err := GoForBrowser(root, "list", "-e", "-f", format, "./app/...", "./checks/...", "./exercises/...")
	if err != nil {
		t.Fatal(err)
	}
	for _, ban := range bans {
		covered := 0
		for line := range strings.Lines(listing) {
			fields := strings.Split(line, "|")
			if !under(fields[0], ban.from) {
				continue
			}
			covered++
			if ban.inTests {
				fields[1] += " " + fields[2]
			}
			for imported := range strings.FieldsSeq(fields[1]) {
				if under(imported, ban.to) {
					t.Errorf("%s needs %s, but %s", fields[0], imported, ban.because)
				}
			}
		}
		if covered == 0 {
			t.Errorf("no package is under %v", ban.from)
		}
	}
}

func under(path string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(path+"/", prefix+"/") })
}
