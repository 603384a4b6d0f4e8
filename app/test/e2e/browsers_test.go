//go:build interop

package e2e

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

// oldFirefox finds a program in the folder that `make interop` fills.
func oldFirefox(t *testing.T, program string) string {
	t.Helper()
	if os.Getenv("OLD_FIREFOX") == "" {
		t.Fatal("OLD_FIREFOX is not set: run make interop")
	}
	return filepath.Join(os.Getenv("OLD_FIREFOX"), "bin", program)
}

// Firefox 115 is the last for Windows 7 and 8.
func TestMainPathInFirefox115(t *testing.T) {
	firefox := browsertest.LaunchFirefox(t, oldFirefox(t, "geckodriver"), oldFirefox(t, "FirefoxApp/firefox"))
	firefox.Wait(`navigator.userAgent.includes("Firefox/115.")`)
	followMainPath(t, firefox, true)
}

func TestMainPathInTheSystemsFirefox(t *testing.T) {
	extendedSupport, _ := exec.LookPath("firefox-esr")
	program, err := exec.LookPath(cmp.Or(os.Getenv("FIREFOX"), extendedSupport, "firefox"))
	if err != nil {
		t.Fatal(err)
	}
	followMainPath(t, browsertest.LaunchFirefox(t, oldFirefox(t, "geckodriver"), program), true)
}

// A private window of WebKit keeps the student's work, but no files.
func TestMainPathInWebKit(t *testing.T) {
	followMainPath(t, browsertest.LaunchWebKit(t), false)
}

// followMainPath passes a lesson on the site and in the single file, lends the device to somebody else, and comes back.
// Then it reviews a class.
func followMainPath(t *testing.T, b *browsertest.Other, keepsFiles bool) {
	const editor = `document.querySelector("[data-testid=editor] .cm-content")`
	server, id := browsertest.Serve(t, browsertest.Site(t), browsertest.Host{}), browsertest.ID
	check := func(verdict string) {
		t.Helper()
		b.Click(id("check"))
		b.WaitState("verdict", verdict)
	}
	write := func(code string) {
		t.Helper()
		b.Wait(editor + ` && !document.querySelector("[data-waiting]")`)
		b.Wait(`((e) => (e.focus(), getSelection().selectAllChildren(e),
			document.execCommand("insertText", false, %s)))(`+editor+`)`, code)
		b.WaitState("verdict", "idle")
	}
	single := browsertest.SingleFile(t)
	for _, lesson := range []string{server.URL("backoff.html"), single + "#/backoff"} {
		b.Navigate(lesson)
		write("solve = lambda attempt: 2 ** attempt")
		check("fail")
		write("import colorsys; solve = lambda attempt: min(2 ** attempt, 30)")
		check("pass")

		b.Click(id("profile"))
		b.Type("#new-profile", "Amina")
		b.Click(id("create-profile"))
		b.Wait(editor + `?.textContent.includes("def solve")`)
		b.Click(id("language"))
		b.Click(id("language-ar"))
		b.Wait(`document.dir === "rtl"`)
		b.Click(id("profile"))
		b.Click(id("switch-profile"))
		b.Wait(`document.dir === "ltr" && ` + editor + `?.textContent.includes("colorsys")`)

		if keepsFiles {
			b.WaitState("offline", "ready")
			server.Stop()
		}
		b.Navigate("about:blank") // In WebKit, this is while the switch is being saved.
		b.Navigate(lesson)
		b.Wait(editor + `?.textContent.includes("colorsys")`)
		check("pass")
	}

	b.Navigate(single + "#/review")
	b.Wait(`document.querySelector(%s) && !document.querySelector("[data-prerendered], [data-waiting]")`,
		id("review-files"))
	b.Type(id("review-files"), fileWith(t, "class.zip", sample.Zip(sample.Submissions(sample.Catalog(), 2))))
	b.Wait(passedInEachRow+" === %s", "33")
}
