package bridge

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
)

// A call by name is checked by no compiler, so each one is written once, here, behind a typed function.
func TestOnlyThisPackageReachesTheScripts(t *testing.T) {
	app, reaching := os.DirFS("../.."), 0
	for _, top := range []string{"ui", "cmd/browser"} {
		err := fs.WalkDir(app, top, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
				return err
			}
			source, err := fs.ReadFile(app, name)
			if strings.Contains(string(source), `"retryLab"`) {
				if reaching++; path.Dir(name) != "ui/bridge" {
					t.Errorf("%s reaches window.retryLab: give package bridge a function for it", name)
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if reaching == 0 {
		t.Error("nothing reaches window.retryLab: has it been renamed?")
	}
}
