// CodeMirror, set up for Python beginners on any keyboard.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, undo } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, EditorState } from "@codemirror/state";
import { type Command, EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { outgrows } from "../page/limit";
import { keepCaretInView } from "./caret";
import { isolateComments } from "./comments";
import { errorLine, markLine } from "./error-line";
import { describeLines } from "./lines";

export interface EditorOptions {
  code: string;
  label: string;
  limit: number;
  onChange(code: string): void;
  onRefuse(): void;
  onSubmit(): void;
  onFocus(): void;
}

export interface Editor {
  setCode(code: string): void;
  setLimit(bytes: number): void;
  markLine(line: number): void;
  press(key: string): void;
  destroy(): void;
}

const INDENT = "    ";
const fromLab = Annotation.define<true>();

// The classes that the build gives to highlighted code.
const colours = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "tok-keyword" },
  { tag: tags.string, class: "tok-string" },
  { tag: tags.number, class: "tok-number" },
  { tag: tags.comment, class: "tok-comment" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "tok-function" },
  { tag: tags.function(tags.variableName), class: "tok-builtin" },
]);

const commands: Record<string, Command> = { indent: indentMore, outdent: indentLess, undo };

export function mountEditor(parent: HTMLElement, options: EditorOptions): Editor {
  const submit = () => {
    options.onSubmit();
    return true;
  };
  // Rewriting text under an input method would garble what is being composed, so it waits.
  let held: string | undefined;
  const setCode = (code: string | undefined) => {
    held = view.composing ? code : undefined;
    if (code !== undefined && !view.composing) replaceText(view, code);
  };
  const view: EditorView = new EditorView({
    parent,
    doc: options.code,
    extensions: [
      history(),
      pythonLanguage,
      syntaxHighlighting(colours),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of(INDENT),
      EditorState.tabSize.of(INDENT.length),
      highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
      EditorView.lineWrapping,
      describeLines,
      isolateComments,
      errorLine,
      // CodeMirror lets Tab leave the editor straight after Escape.
      keymap.of([
        { key: "Shift-Enter", run: submit },
        { key: "Mod-Enter", run: submit },
        { key: "Tab", run: indentMore, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": options.label, tabindex: "0" }),
      keepCaretInView,
      EditorState.transactionFilter.of((edit) => {
        if (!edit.docChanged || edit.annotation(fromLab)) return edit;
        if (!outgrows(options.limit, edit.startState.doc.toString(), edit.newDoc.toString())) return edit;
        options.onRefuse();
        return [];
      }),
      EditorView.domEventObservers({
        focus: () => options.onFocus(),
        compositionend: () => void setTimeout(() => setCode(held)),
      }),
      EditorView.updateListener.of(({ transactions, state }) => {
        const typed = transactions.some((edit) => edit.docChanged && !edit.annotation(fromLab));
        if (!typed) return;
        held = undefined;
        options.onChange(state.doc.toString());
      }),
    ],
  });

  return {
    setCode,
    setLimit(bytes) {
      options.limit = bytes;
    },
    markLine: (line) => view.dispatch({ effects: markLine.of(line) }),
    press(key) {
      const command = commands[key];
      if (command) command(view);
      else view.dispatch(view.state.replaceSelection(key), { userEvent: "input.type", scrollIntoView: true });
    },
    destroy: () => view.destroy(),
  };
}

/** Replaces only the part that differs, so that the caret stays where it can. */
function replaceText(view: EditorView, code: string): void {
  const old = view.state.doc.toString();
  const shared = Math.min(old.length, code.length);
  let from = 0;
  let tail = 0;
  while (from < shared && old[from] === code[from]) from++;
  while (from + tail < shared && old.at(-1 - tail) === code.at(-1 - tail)) tail++;
  view.dispatch({
    changes: { from, to: old.length - tail, insert: code.slice(from, code.length - tail) },
    annotations: fromLab.of(true),
    userEvent: "replace", // Its own step in the undo history.
  });
}
