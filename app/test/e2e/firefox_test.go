//go:build interop

package e2e

import (
	"testing"

	"retrylab/app/test/browsertest"
)

func TestFirefoxPassesALessonAndComesBackOffline(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Site(t), browsertest.Host{})
	firefox := browsertest.LaunchFirefox(t)
	const editor = `document.querySelector("[data-testid=editor] .cm-content")`
	state := func(testID, want string) {
		t.Helper()
		firefox.Wait(`document.querySelector(%s)?.dataset.state === %s`, browsertest.ID(testID), want)
	}
	write := func(code string) {
		t.Helper()
		firefox.Wait(editor)
		firefox.Wait(`(`+editor+`.focus(), getSelection().selectAllChildren(`+editor+`), document.execCommand("insertText", false, %s))`, code)
		state("verdict", "idle")
	}
	press := func(testID string) {
		t.Helper()
		firefox.Wait(`((button) => button && (button.click(), true))(document.querySelector(%s))`, browsertest.ID(testID))
	}

	for _, lesson := range []string{server.URL("backoff.html"), browsertest.SingleFile(t) + "#/backoff"} {
		firefox.Navigate(lesson)
		write("solve = lambda attempt: 2 ** attempt")
		press("check")
		state("verdict", "fail")
		write("import colorsys; solve = lambda attempt: min(2 ** attempt, 30)")
		press("check")
		state("verdict", "pass")
		state("offline", "ready")

		server.Stop()
		firefox.Navigate("about:blank")
		firefox.Navigate(lesson)
		firefox.Wait(editor + `?.textContent.includes("colorsys")`)
		press("check")
		state("verdict", "pass")
		state("offline", "ready")
	}
}
