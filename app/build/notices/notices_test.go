package notices

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestNoticesNameWhatIsShippedAndNoTools(t *testing.T) {
	page, err := Gather("../../..")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE", "The Go Authors",
		"go-app/v10 v10.1.11", "Maxence Charriere", "@codemirror/view", "Marijn Haverbeke",
		"markdown-it", "xz-decompress",
	} {
		if !strings.Contains(string(page), want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	for _, tool := range []string{"esbuild", "axe-core", "go-rod"} {
		if strings.Contains(string(page), tool) {
			t.Errorf("the notices name %s, which is not shipped", tool)
		}
	}
}

func TestAPackageWithNoKnownLicenceStopsTheBuild(t *testing.T) {
	web := t.TempDir()
	lock := `{"packages": {"node_modules/bare": {"version": "1.0.0", "license": "MIT"}}}`
	if err := os.MkdirAll(filepath.Join(web, "node_modules", "bare"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(web, "package-lock.json"), []byte(lock), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, _, err := npmParts(web); err == nil || !strings.Contains(err.Error(), "bare has no licence file") {
		t.Errorf("got %v", err)
	}
}
