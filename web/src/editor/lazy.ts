// An editor that is plain text until it nears the screen or takes the focus. A notebook may have hundreds.
import { type Editor, type EditorOptions, mountEditor } from "./index";

export function mountLazyEditor(parent: HTMLElement, options: EditorOptions): Editor {
  const waiting = Object.assign(document.createElement("pre"), {
    className: "editor-waiting",
    textContent: options.code,
    tabIndex: 0,
  });
  let editor: Editor | undefined;
  const wake = (): Editor => {
    if (editor) return editor;
    editor = mountEditor(parent, { ...options, code: waiting.textContent ?? "" });
    if (document.activeElement === waiting) parent.querySelector<HTMLElement>(".cm-content")?.focus();
    waiting.remove();
    nearby.disconnect();
    return editor;
  };
  const nearby = new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && wake(), {
    rootMargin: "50%",
  });
  waiting.onfocus = wake;
  parent.append(waiting);
  nearby.observe(waiting);
  return {
    setCode: (code) => (editor ? editor.setCode(code) : waiting.replaceChildren(code)),
    markLine: (line) => wake().markLine(line),
    press: (key) => wake().press(key),
    destroy: () => (editor ? editor.destroy() : nearby.disconnect()),
  };
}
