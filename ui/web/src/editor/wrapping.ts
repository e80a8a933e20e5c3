import { countColumn, type Extension } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const deepestIndent = 20;

function indentsOf({ state, viewport }: EditorView): DecorationSet {
  const lines = [];
  for (let offset = viewport.from; offset <= viewport.to; offset = state.doc.lineAt(offset).to + 1) {
    const { from, text } = state.doc.lineAt(offset);
    const columns = Math.min(countColumn(text, state.tabSize, Math.max(text.search(/\S/), 0)), deepestIndent) + 2;
    // Tab stops are counted from the end of the padding, so a line with tabs would lose its shape.
    if (!text.startsWith("\t"))
      lines.push(Decoration.line({ attributes: { style: `--indent: ${columns}ch` } }).range(from));
  }
  return Decoration.set(lines);
}

/** Wraps long lines, and indents the rest of each a little more than its start. */
export const wrapping: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      indents: indentsOf(view),
      update(update: ViewUpdate): void {
        if (update.docChanged || update.viewportChanged) this.indents = indentsOf(update.view);
      },
    }),
    { decorations: (plugin) => plugin.indents },
  ),
];
