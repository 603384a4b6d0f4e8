// Keeps the caret above whatever covers the foot of the screen: a phone's keyboard, and the row of keys.
// The stylesheet says how much that is, as the page's scroll padding. CodeMirror's own scroll margins
// would not do: they count inside the editor's scroller too, and then push the page away.
import { type EditorView, ViewPlugin } from "@codemirror/view";

const page = document.documentElement;

function uncover(view: EditorView): void {
  if (!view.hasFocus) return;
  const floor = innerHeight - Number.parseFloat(getComputedStyle(page).scrollPaddingBottom);
  for (let scroller = view.dom.parentElement; scroller; scroller = scroller.parentElement) {
    const caret = view.coordsAtPos(view.state.selection.main.head);
    // One that is scrolled out of the editor itself is not being typed at.
    if (!caret || caret.bottom <= floor || caret.top > view.dom.getBoundingClientRect().bottom) return;
    scroller.scrollTop += Math.ceil(caret.bottom - floor);
  }
}

export const keepCaretInView = ViewPlugin.define(
  (view) => {
    const soon = () => requestAnimationFrame(() => uncover(view));
    visualViewport?.addEventListener("resize", soon);
    return {
      update({ transactions }) {
        if (transactions.some((edit) => edit.scrollIntoView || edit.isUserEvent("select"))) soon();
      },
      destroy() {
        visualViewport?.removeEventListener("resize", soon);
        if (!document.activeElement?.matches(".cm-content")) page.classList.remove("typing");
      },
    };
  },
  {
    eventObservers: {
      focus: () => page.classList.add("typing"),
      blur: () => page.classList.remove("typing"),
    },
  },
);
