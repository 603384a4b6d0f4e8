package browsertest

// translator does what Chrome's does: it swaps each text node for font elements, and keeps
// doing so as the page changes. It marks the text with «», so that a test can tell.
const translator = `{
	const translate = () => {
		const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
		while (walker.nextNode()) texts.push(walker.currentNode);
		for (const text of texts) {
			const parent = text.parentElement;
			if (parent.closest("font, script, style, textarea, option, svg") || !parent.translate) continue;
			const font = document.createElement("font");
			font.appendChild(document.createElement("font")).textContent = text.data.trim() && "«" + text.data + "»";
			text.replaceWith(font);
		}
	};
	translate();
	new MutationObserver(translate).observe(document.body, { childList: true, characterData: true, subtree: true });
}`

// Translate turns on a stand-in for the browser's translator, until the next load.
func (p *Page) Translate() {
	p.t.Helper()
	p.Eval(translator + ";0")
}
