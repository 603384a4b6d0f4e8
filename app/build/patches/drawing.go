package patches

import (
	"bytes"
	_ "embed" // for the added files
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// The files that the edited statements call.
var (
	//go:embed reclaim.go.txt
	reclaimSource []byte
	//go:embed drawatonce.go.txt
	drawAtOnceSource []byte
)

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
	// It draws on a timer, so the next key or tap could act on a page that is out of date.
	{"app.go", "engine.Start(120)", "engine.drawAtOnce()"},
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
	return errors.Join(
		os.WriteFile(filepath.Join(folder, "reclaim.go"), reclaimSource, 0o644),
		os.WriteFile(filepath.Join(folder, "drawatonce.go"), drawAtOnceSource, 0o644),
	)
}
