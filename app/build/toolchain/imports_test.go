package toolchain

import (
	"slices"
	"strings"
	"testing"
)

func TestImportsPointOneWay(t *testing.T) {
	root, err := Root()
	if err != nil {
		t.Fatal(err)
	}
	listing, err := goCommand(root, "list", "-f", `{{.ImportPath}} {{join .Imports " "}} {{join .TestImports " "}} {{join .XTestImports " "}}`, "./checks/...", "./exercises/...")
	if err != nil {
		t.Fatal(err)
	}
	layer := func(path string) int {
		return slices.IndexFunc([]string{"retrylab/exercises", "retrylab/checks", "retrylab/app"}, func(top string) bool { return strings.HasPrefix(path, top) })
	}
	for line := range strings.Lines(listing) {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			if layer(imported) > layer(paths[0]) || strings.HasPrefix(imported, goApp) {
				t.Errorf("%s imports %s", paths[0], imported)
			}
		}
	}
}
