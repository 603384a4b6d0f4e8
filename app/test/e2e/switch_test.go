package e2e

import (
	"strings"
	"testing"

	"retrylab/app/test/browsertest"
)

func askForLanguage(p *browsertest.Page, tag string) {
	p.Click(browsertest.ID("language"))
	p.Click(browsertest.ID("language-" + tag))
}

func waitLanguage(p *browsertest.Page, tag string) {
	p.Wait(`document.documentElement.lang === %s && document.querySelector(%s)`,
		tag, browsertest.ID("language-"+tag)+"[aria-current]")
}

func chooseLanguage(p *browsertest.Page, tag string) {
	askForLanguage(p, tag)
	waitLanguage(p, tag)
}

func TestLanguagesAreFetchedOneAtATimeAndKeepThePlace(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Site(t), browsertest.Host{Folder: "lab/"})
	p := browsertest.Launch(t, browsertest.Options{}).Tab(server.URL(""))
	p.Go("fr/backoff?from=chat#practice")
	passBackoff(t, p)
	p.WaitState("offline", "ready")
	for name := range timesSent(server.Requests()) {
		ofALanguage := strings.Contains(name, "course") || strings.Contains(name, "pages")
		if ofALanguage != strings.HasPrefix(name, "assets/fr-") {
			t.Errorf("a first visit in French fetched %s", name)
		}
	}

	before := server.Bytes()
	chooseLanguage(p, "ar")
	p.Wait(`document.dir === "rtl" && location.href === %s`, server.URL("ar/backoff.html?from=chat#practice"))
	p.WaitText(browsertest.ID("editor"), "min(")
	p.WaitState("offline", "ready")
	if cost := server.Bytes() - before; cost == 0 || cost > 200_000 {
		t.Errorf("a second language cost %d bytes", cost)
	}

	server.Stop()
	p.Go("classify") // An address that names no language gets the profile's.
	waitLanguage(p, "ar")
	p.Wait(`location.href === %s`, server.URL("ar/classify.html"))
	p.Go("fr/backoff")
	waitLanguage(p, "fr")
	importsTheRest(t, p)
	askForLanguage(p, "pt")
	p.WaitFor(browsertest.ID("language-news") + ".bad")
	waitLanguage(p, "fr")
	p.Go("sw/backoff")
	p.WaitFor(browsertest.ID("language-news") + ".bad")
	p.Wait(`!location.href.includes("/sw/")`)

	server.Start()
	chooseLanguage(p, "en")
	p.Wait(`document.dir === "ltr" && location.href === %s`, server.URL("backoff.html"))
	p.WaitText("h1", "Plan a backoff delay")
}

func TestTheBrowsersLanguageIsOfferedOnceAndTheChoiceIsTheProfiles(t *testing.T) {
	p := browsertest.Launch(t, browsertest.Options{}).Tab(browsertest.SingleFile(t))
	p.BeforeLoad(`Object.defineProperty(navigator, "languages", { value: ["wo", "pt-MZ", "en"] })`)
	offer := browsertest.ID("language-offer")
	p.Go("backoff")
	p.WaitFor(offer + `[lang="pt"]`)
	waitLanguage(p, "en")
	p.Axe()
	passBackoff(t, p)
	p.Reload()
	p.WaitText(browsertest.ID("editor"), "min(")
	if p.Count(offer) > 0 {
		t.Error("the language was offered again")
	}

	p.Click(browsertest.ID("profile"))
	p.Fill(`[id^="new-profile"]`, "Amina")
	p.Click(browsertest.ID("create-profile"))
	p.Click(offer + " a")
	waitLanguage(p, "pt")
	p.Wait(`location.hash === "#/pt/backoff"`)
	for _, language := range []string{"en", "pt"} {
		p.Click(browsertest.ID("profile"))
		p.Click(browsertest.ID("switch-profile"))
		waitLanguage(p, language)
	}
	p.Eval(`location.hash = "#/ar/classify"`)
	waitLanguage(p, "ar")
}
