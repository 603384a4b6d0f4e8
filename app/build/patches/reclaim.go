package patches

import (
	"bytes"
	_ "embed" // for reclaimSource
	"fmt"
	"os"
	"path/filepath"
)

//go:embed reclaim.go.txt
var reclaimSource []byte

// reclaimed lists each statement in go-app's node.go that needs a node to be where it was left.
var reclaimed = []struct{ statement, node string }{
	{"v.JSValue().setNodeValue(v.value)", "v"},
	{"v.JSValue().replaceChild(newChild, child)", "child"},
	{"v.JSValue().removeChild(child)", "child"},
	{"parent.JSValue().replaceChild(newRoot, root)", "root"},
	{"parent.JSValue().replaceChild(newMount, v)", "v"},
}

// surviveTranslators edits a copy of go-app, which otherwise panics, or updates
// text that is no longer in the page, once a browser has translated the page.
func surviveTranslators(copied string) error {
	folder := filepath.Join(copied, "pkg", "app")
	source, err := os.ReadFile(filepath.Join(folder, "node.go"))
	if err != nil {
		return err
	}
	for _, edit := range reclaimed {
		statement := []byte(edit.statement)
		if bytes.Count(source, statement) != 1 {
			return fmt.Errorf("go-app's node.go should have %q once", statement)
		}
		source = bytes.Replace(source, statement, fmt.Appendf(nil, "reclaim(%s); %s", edit.node, statement), 1)
	}
	if err := os.WriteFile(filepath.Join(folder, "node.go"), source, 0o644); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "reclaim.go"), reclaimSource, 0o644)
}
