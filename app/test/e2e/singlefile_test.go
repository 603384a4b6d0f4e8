package e2e

import (
	"strings"
	"testing"

	"retrylab/app/test/browsertest"
)

func showsTheNotices(p *browsertest.Page) {
	p.Click(`footer a[href*="notices"]`)
	p.WaitText("#licences", "under the Mozilla Public License 2.0")
}

func TestSingleFileDoesEverythingFromDisk(t *testing.T) {
	home := browsertest.SingleFile(t)
	browser := browsertest.Launch(t, browsertest.Options{})
	p := browser.Tab(home)
	p.Navigate(home)
	p.WaitStarted()
	p.Click(`main a[href="#/backoff"]`)
	passBackoff(t, p)
	p.WaitState("offline", "ready")
	if requests := p.Requests(); len(requests) > 0 {
		t.Errorf("the single file asked for %v", requests)
	}

	browser.Restart()
	p = browser.Tab(home)
	p.BeforeLoad(`document.getElementById = (id) => {
		if (id.startsWith("assets/")) console.error(id, "was unpacked again");
		return Document.prototype.getElementById.call(document, id);
	}`)
	p.Go("backoff")
	p.WaitText(browsertest.ID("editor"), "min(")
	importsTheRest(t, p)

	showsTheNotices(p)

	p.Go("notebook")
	name, data := p.Download(func() { p.Click(browsertest.ID("export-notebook")) })
	if !strings.HasSuffix(name, ".ipynb") || !strings.Contains(string(data), "colorsys") {
		t.Errorf("%s does not hold the student's code", name)
	}
}
