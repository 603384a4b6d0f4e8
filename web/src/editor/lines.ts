// Tells the stylesheet each line's number and indentation. It draws the numbers, which
// unlike a gutter needs no measuring, and hangs a wrapped line under its own start.
import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

export const describeLines = EditorView.decorations.of(({ viewport, state }) => {
  const marks = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to; ) {
    const line = state.doc.lineAt(at);
    const attributes = { "data-line": `${line.number}`, style: `--depth:${Math.max(0, line.text.search(/[^ ]/))}` };
    marks.add(line.from, line.from, Decoration.line({ attributes }));
    at = line.to + 1;
  }
  return marks.finish();
});
