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

// statementEdit replaces a statement that one of go-app's files has exactly once.
type statementEdit struct{ file, old, new string }

func reclaiming(node, statement string) statementEdit {
	return statementEdit{"node.go", statement, "reclaim(" + node + "); " + statement}
}

var drawingEdits = []statementEdit{
	// Once a browser has translated the page, go-app would panic, or update text that is no longer in it.
	reclaiming("v", "v.JSValue().setNodeValue(v.value)"),
	reclaiming("child", "v.JSValue().replaceChild(newChild, child)"),
	reclaiming("child", "v.JSValue().removeChild(child)"),
	reclaiming("root", "parent.JSValue().replaceChild(newRoot, root)"),
	reclaiming("v", "parent.JSValue().replaceChild(newMount, v)"),
	// It waits one of its frames before it draws any change: 8 ms, which is as long as a check takes.
	{"app.go", "engine.Start(120)", "engine.Start(1000)"},
}

// editDrawing changes how a copy of go-app updates the page.
func editDrawing(copied string) error {
	folder := filepath.Join(copied, "pkg", "app")
	for _, edit := range drawingEdits {
		path := filepath.Join(folder, edit.file)
		source, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if bytes.Count(source, []byte(edit.old)) != 1 {
			return fmt.Errorf("go-app's %s should have %q once", edit.file, edit.old)
		}
		if err := os.WriteFile(path, bytes.Replace(source, []byte(edit.old), []byte(edit.new), 1), 0o644); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(folder, "reclaim.go"), reclaimSource, 0o644)
}
