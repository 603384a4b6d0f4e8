package e2e

import (
	"testing"

	"retrylab/app/build/catalogue"
	"retrylab/app/build/site"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
	"retrylab/app/ui/shell"
)

func TestTheModuleIsCompletedOfflineInFrenchAndArabicAndReviewedInAnotherLanguage(t *testing.T) {
	for language, mentors := range map[string]string{"fr": "sw", "ar": "en"} {
		t.Run(language, func(t *testing.T) {
			server := browsertest.Serve(t, browsertest.Site(t), browsertest.Host{})
			p := browsertest.Launch(t, browsertest.Options{}).Tab(server.URL(""))
			p.Resize(320, 568)
			p.Go(language + "/index")
			p.WaitState("offline", "ready")
			server.Stop()
			p.Reload()
			file := completeModule(t, p, func(string) {
				waitLanguage(p, language)
				p.FitsWidth()
				p.ShowsAllText()
			})
			p.Axe()

			review := browsertest.Open(t, browsertest.InLanguage(mentors, "review"))
			review.Upload(testID("review-files"), fileWith(t, "work.ipynb", file))
			review.WaitFor(testID("review-row") + `[data-passed="3"]`)
			review.Click(testID("review-open"))
			review.WaitText(testID("review-detail"), "2**0 and 2**1")
		})
	}
}

// plainWords lists the words on show, or spoken by a screen reader, that are neither code nor a user's own.
const plainWords = `(() => {
	const texts = [document.title];
	for (const element of document.querySelectorAll("body *")) {
		if (element.closest("code, pre, textarea, script, style, noscript, bdi, [translate=no]")) continue;
		texts.push(...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
		texts.push(...["aria-label", "title", "placeholder", "data-label"].map((name) => element.getAttribute(name) ?? ""));
	}
	const english = /[a-z]{3,} [a-z]{2,}|^\s*[A-Z][a-z]{2,}/;
	return [...new Set(texts.filter((text) => english.test(text.replace(/Retry Lab|dead letter/g, ""))))];
})()`

func TestNoVisibleTextBypassesTheCatalogue(t *testing.T) {
	pseudo, err := catalogue.Pseudo("../../..")
	succeed(t, err)
	files := browsertest.EditedSite(t, func(parts *site.Parts) { parts.Large["course.data"] = pseudo })
	p := browsertest.Launch(t, browsertest.Options{}).Tab(browsertest.Serve(t, files, browsertest.Host{}).URL(""))
	look := func(screen string) {
		p.Wait(`!document.querySelector("[data-waiting]")`)
		for _, text := range p.Eval(plainWords).Arr() {
			t.Errorf("%s shows %.100q", screen, text.Str())
		}
	}
	for _, page := range shell.Pages(sample.Catalog()) {
		p.Go(page.ID)
		look(page.ID)
	}
	p.Go("index")
	file := completeModule(t, p, look)
	p.Click(testID("profile"))
	look("the profiles")
	p.Go("review")
	p.Upload(testID("review-files"), fileWith(t, "1.ipynb", file), fileWith(t, "2.pdf", []byte("%PDF-1.7")))
	p.WaitFor(testID("review-row") + "[data-passed]")
	look("the class")
	p.Click(testID("review-open"))
	p.WaitFor(testID("review-detail"))
	look("a hand-in")
}

// leftOf says whether the first of two texts is drawn to the left of the second.
const leftOf = `((root, ...texts) => {
	const [first, second] = texts.map((text) => {
		const nodes = document.createTreeWalker(document.querySelector(root), NodeFilter.SHOW_TEXT);
		while (nodes.nextNode() && !nodes.currentNode.data.includes(text));
		const range = new Range(), at = nodes.currentNode.data.indexOf(text);
		range.setStart(nodes.currentNode, at);
		range.setEnd(nodes.currentNode, at + text.length);
		return range.getBoundingClientRect().left;
	});
	return first < second;
})(%s, %s, %s)`

func TestInArabicSentencesRunLeftwardsAndTheirCodeRightwards(t *testing.T) {
	p := browsertest.Open(t, "ar/backoff")
	expect(t, p, "def solve(n):\n    return 2 ** n  # ضاعف url دائمًا", "fail")
	for _, c := range []struct{ root, left, right string }{
		{testID("editor"), "return", "**"},
		{testID("editor"), "#", "دائمًا"},
		{testID("editor"), "دائمًا", "url"},
		{testID("editor"), "url", "ضاعف"},
		{testID("verdict"), "solve", "(5)"},
		{testID("verdict"), "32", "solve"},
	} {
		if !p.Eval(leftOf, c.root, c.left, c.right).Bool() {
			t.Errorf("in %s, %s is not to the left of %s", c.root, c.left, c.right)
		}
	}
}
