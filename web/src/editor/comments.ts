// Lays out an Arabic comment as a sentence of its own, after its "#", and tells the caret so.
import { syntaxTree } from "@codemirror/language";
import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, Direction, EditorView } from "@codemirror/view";

const startsInArabic = /^(# *)\P{L}*\p{Script=Arabic}/u;
const sentence = Decoration.mark({ tagName: "bdi", attributes: { dir: "rtl" }, bidiIsolate: Direction.RTL });

function arabicComments({ viewport, state }: EditorView) {
  const marks = new RangeSetBuilder<Decoration>();
  syntaxTree(state).iterate({
    ...viewport,
    enter({ name, from, to }) {
      const opening = name === "Comment" && startsInArabic.exec(state.sliceDoc(from, to))?.[1];
      if (opening) marks.add(from + opening.length, to, sentence);
    },
  });
  return marks.finish();
}

export const isolateComments = [
  EditorView.outerDecorations.of(arabicComments),
  EditorView.bidiIsolatedRanges.of(arabicComments),
];
