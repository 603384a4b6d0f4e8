// On a phone long lines wrap. Their rest hangs under their own indentation, so blocks stay visible.
import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

export const hangingIndent = EditorView.decorations.of((view) => {
  const marks = new RangeSetBuilder<Decoration>();
  for (let at = view.viewport.from; at <= view.viewport.to; ) {
    const line = view.state.doc.lineAt(at);
    const depth = line.text.search(/[^ ]/);
    if (depth > 0) {
      marks.add(line.from, line.from, Decoration.line({ attributes: { style: `--depth:${depth}` } }));
    }
    at = line.to + 1;
  }
  return marks.finish();
});
