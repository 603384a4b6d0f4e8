package browsertest

// cutOff finds text that its box hides with no way to scroll to it, and labels that leave their drawing.
const cutOff = `[...document.querySelectorAll("body *")].filter((element) => {
	if (!element.textContent.trim() || !element.checkVisibility()) return false;
	const box = element.getBoundingClientRect();
	if (element.matches("svg text")) {
		const drawing = element.closest("svg").getBoundingClientRect();
		return box.left < drawing.left - 1 || box.right > drawing.right + 1;
	}
	const hides = /hidden|clip/.test(getComputedStyle(element).overflowX) || element.matches("button, .button");
	return hides && box.width > 1 && box.height > 1 && element.scrollWidth > element.clientWidth + 1;
}).map((element) => element.textContent.slice(0, 80))`

// ShowsAllText fails the test for each text that is cut off at the side.
func (p *Page) ShowsAllText() {
	p.t.Helper()
	for _, text := range p.Eval(cutOff).Arr() {
		p.t.Errorf("%s cuts off %q", p.Eval(`location.href`).Str(), text.Str())
	}
}

// Links within a sentence are as tall as their line, as WCAG allows.
const smallTargets = `[...document.querySelectorAll("a, button, summary, select, textarea, input")]
	.filter((e) => e.checkVisibility() && !e.matches(".skip, .visually-hidden"))
	.filter((e) => getComputedStyle(e).display !== "inline")
	.filter((e) => ((box) => Math.min(box.width, box.height) < 43.5)((e.closest("label") ?? e).getBoundingClientRect()))
	.map((e) => e.outerHTML.slice(0, 120))`

// SuitsFingers fails the test for each control that is under 44 px.
func (p *Page) SuitsFingers() {
	p.t.Helper()
	for _, small := range p.Eval(smallTargets).Arr() {
		p.t.Errorf("%s has a touch target under 44 px: %s", p.Eval(`location.href`).Str(), small.Str())
	}
}
