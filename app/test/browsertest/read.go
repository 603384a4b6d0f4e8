package browsertest

// WaitStarted waits until Go has replaced the prerendered page.
func (p *Page) WaitStarted() {
	p.t.Helper()
	p.Wait(`document.querySelector(".shell") && !document.querySelector("[data-prerendered], [data-waiting]")`)
}

// WaitFor waits until something matches.
func (p *Page) WaitFor(selector string) {
	p.t.Helper()
	p.Wait(`document.querySelector(%s)`, selector)
}

// WaitText waits until something that matches shows this text.
func (p *Page) WaitText(selector, part string) {
	p.t.Helper()
	p.Wait(`[...document.querySelectorAll(%s)]
		.some((e) => (e.innerText ?? e.textContent).includes(%s))`, selector, part)
}

// WaitState waits until a data-testid has this data-state.
func (p *Page) WaitState(testID, state string) {
	p.t.Helper()
	p.WaitFor(ID(testID) + `[data-state="` + state + `"]`)
}

// Count is how many elements match now.
func (p *Page) Count(selector string) int {
	p.t.Helper()
	return p.Eval(`document.querySelectorAll(%s).length`, selector).Int()
}

// Text is what the first match shows, once there is one.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	p.WaitFor(selector)
	return p.Eval(`((e) => e.innerText ?? e.textContent)(document.querySelector(%s))`, selector).Str()
}

// Attr is an attribute of the first match, once there is one; "" if it lacks it.
func (p *Page) Attr(selector, name string) string {
	p.t.Helper()
	p.WaitFor(selector)
	return p.Eval(`document.querySelector(%s).getAttribute(%s) ?? ""`, selector, name).Str()
}

// Verdict waits for a check to end, and returns "pass" or "fail" and the verdict's text.
func (p *Page) Verdict() (state, text string) {
	p.t.Helper()
	p.WaitFor(ID("verdict") + `:is([data-state="pass"], [data-state="fail"])`)
	return p.Attr(ID("verdict"), "data-state"), p.Text(ID("verdict"))
}
