package site

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/build/serve"
)

var buildOnce = sync.OnceValues(Build)

func built(t *testing.T) serve.Files {
	t.Helper()
	files, err := buildOnce()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestEveryPageIsReadableWithin50kB(t *testing.T) {
	files := built(t)
	link := regexp.MustCompile(`<(?:link|script)[^>]* (?:href|src)="(?:\.\./)?(assets/[^"]+)"`)
	for page, text := range files {
		if path.Ext(page) != ".html" || page == SingleFile || path.Base(page) == "notices.html" { // It holds licences.
			continue
		}
		if !bytes.Contains(text, []byte("<h1")) {
			t.Errorf("%s is not prerendered", page)
		}
		size := len(serve.Gzip(text))
		for _, asset := range link.FindAllSubmatch(text, -1) {
			size += len(serve.Gzip(files[string(asset[1])]))
		}
		if size > 50_000 {
			t.Errorf("%s, its style and the loader take %d bytes gzipped", page, size)
		}
	}
}

func TestSingleFileIsWithin11MB(t *testing.T) {
	if size := len(built(t)[SingleFile]); size == 0 || size > 11_000_000 {
		t.Errorf("the single file takes %d bytes", size)
	}
}

func TestEveryLocalAddressIsRelativeAndExists(t *testing.T) {
	files := built(t)
	address := regexp.MustCompile(` (href|src)="([^"#?]+)`)
	for name, text := range files {
		if !strings.HasSuffix(name, ".html") || name == SingleFile {
			continue
		}
		for _, match := range address.FindAllStringSubmatch(string(text), -1) {
			isOutwardLink := match[1] == "href" && strings.HasPrefix(match[2], "https://")
			if !isOutwardLink && files[path.Join(path.Dir(name), match[2])] == nil {
				t.Errorf("%s points at %s, which is not in the site", name, match[2])
			}
		}
	}
}

// The copy is in another folder and has no build cache, so that every step runs again.
func TestAnotherCheckoutBuildsTheSameBytes(t *testing.T) {
	first := built(t)
	root, err := filepath.Abs("../../..")
	if err != nil {
		t.Fatal(err)
	}
	other := t.TempDir()
	for _, name := range []string{"app", "checks", "exercises", "web", "go.mod", "go.sum"} {
		if log, err := exec.Command("cp", "-R", filepath.Join(root, name), other).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, log)
		}
	}
	t.Chdir(other)
	second, err := Build()
	if err != nil {
		t.Fatal(err)
	}
	firstZip, firstErr := first.Zip()
	secondZip, secondErr := second.Zip()
	if err := errors.Join(firstErr, secondErr); err != nil || !bytes.Equal(firstZip, secondZip) {
		t.Errorf("the builds differ (%v):\n%v\n%v", err, first.Names(), second.Names())
	}
}

func TestProgramWorksOutsideTheCheckout(t *testing.T) {
	files, dir := built(t), t.TempDir()
	if err := Distribute(files, dir, Programs[:1]); err != nil {
		t.Fatal(err)
	}
	program := func(args ...string) *exec.Cmd {
		command := exec.CommandContext(t.Context(), filepath.Join(dir, "retrylab"), args...)
		command.Dir, command.Env = dir, []string{}
		return command
	}

	if log, err := program("export", "out").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, log)
	}
	for name, want := range files {
		if got, err := os.ReadFile(filepath.Join(dir, "out", name)); err != nil || !bytes.Equal(got, want) {
			t.Errorf("exported %s differs: %v", name, err)
		}
	}

	for _, wrong := range [][]string{{"publish"}, {"export"}, {"serve", "-port", "many"}, {"serve", "now"}} {
		if log, err := program(wrong...).CombinedOutput(); err == nil || !bytes.Contains(log, []byte("retrylab export DIR")) {
			t.Errorf("%v gave %v and no usage: %s", wrong, err, log)
		}
	}

	server := program("serve", "-port", "0")
	output, err := server.StdoutPipe()
	if err = errors.Join(err, server.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	line, _ := bufio.NewReader(output).ReadString('\n')
	reply, err := http.Get(regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line))
	if err != nil {
		t.Fatalf("after %q: %v", line, err)
	}
	home, err := io.ReadAll(reply.Body)
	if err = errors.Join(err, reply.Body.Close()); err != nil || !bytes.Equal(home, files["index.html"]) {
		t.Errorf("the home page differs: %v", err)
	}
}

func TestPrerenderKeepsWhatGoAppsOwnEncoderLoses(t *testing.T) {
	root, err := prerender(app.P().Title(`"Ọ̀ṣun" \ <b>`).Aria("hidden", true).Hidden(false).Body(
		app.Text("a <"), app.Em().Text("b"), app.Raw("<code>c\n d</code>"),
		app.Input().Checked(true), app.Button().DataSet("testid", "check"),
	))
	if err != nil {
		t.Fatal(err)
	}
	got, err := markup(root, nil)
	want := `<p aria-hidden="true" title="&#34;Ọ̀ṣun&#34; \ &lt;b&gt;">a &lt;<em>b</em><code>c` + "\n" +
		` d</code><input checked="" disabled=""/><button data-testid="check"></button></p>`
	if err != nil || got != want {
		t.Errorf("got  %s (%v)\nwant %s", got, err, want)
	}
}
