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
