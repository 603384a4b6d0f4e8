// Marks the line that an error points to, until the next edit.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** Marks a line, counted from 1. Line 0 clears the mark. */
export const markLine = StateEffect.define<number>();

const mark = Decoration.line({ class: "cm-error-line" });

export const errorLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const line = effects.find((effect) => effect.is(markLine))?.value;
    if (line === undefined) return docChanged ? Decoration.none : marks;
    if (line < 1) return Decoration.none;
    return Decoration.set(mark.range(newDoc.line(Math.min(line, newDoc.lines)).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});
