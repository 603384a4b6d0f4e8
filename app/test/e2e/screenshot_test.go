//go:build screenshots

package e2e

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"retrylab/app/test/browsertest"
)

var pagesToShoot = flag.String("pages", "index backoff", "the pages to take screenshots of")

// TestScreenshots is `make screenshots`: each page, narrow and wide, light and dark.
func TestScreenshots(t *testing.T) {
	dir := filepath.Join("..", "..", "..", "dist", "screenshots")
	if err := os.MkdirAll(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	for page := range strings.FieldsSeq(*pagesToShoot) {
		p := browsertest.Open(t, page)
		p.WaitState("offline", "ready")
		name := strings.NewReplacer("/", "-", "?", "-", "=", "-").Replace(page)
		for _, width := range []int{360, 1280} {
			p.Resize(width, 800)
			for _, scheme := range []string{"light", "dark"} {
				p.Dark(scheme == "dark")
				p.Screenshot(filepath.Join(dir, fmt.Sprintf("%s-%d-%s.png", name, width, scheme)))
			}
			p.FitsWidth()
		}
	}
}
