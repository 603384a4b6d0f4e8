package patches

import (
	"slices"
	"strings"
	"testing"

	"retrylab/app/build/toolchain"
)

func TestTheBrowsersProgramHasNoServer(t *testing.T) {
	root, err := toolchain.Root()
	if err != nil {
		t.Fatal(err)
	}
	modfile, err := prunedModfile(root)
	if err != nil {
		t.Fatal(err)
	}
	listing, err := toolchain.GoForBrowser(root, "list", "-modfile", modfile, "-deps", "./app/cmd/browser")
	if err != nil {
		t.Fatal(err)
	}
	linked := strings.Fields(listing)
	if !slices.Contains(linked, goApp+"/pkg/app") {
		t.Fatalf("go-app is not among %v", linked)
	}
	for banned, because := range map[string]string{
		"net/http":   "the lab has no server, and its initialisers cost every student hundreds of kilobytes",
		"crypto/tls": "only the loader downloads anything",
		"regexp":     "it builds its tables of Unicode at every start",
		"os/exec":    "a browser has no processes",
	} {
		if slices.Contains(linked, banned) {
			t.Errorf("the browser's program links %s, but %s", banned, because)
		}
	}
}
