import { codeFolding, foldEffect, unfoldAll } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import { make } from "../dom";

/** A click opens a fold, and so does Ctrl+I. */
export const folding: Extension = [
  codeFolding({
    placeholderDOM: (_, unfold) => Object.assign(make("span.folded", {}, "…"), { onclick: unfold }),
  }),
  keymap.of([{ key: "Mod-i", run: unfoldAll, preventDefault: true }]),
];

/** Leaves only the first of a test's imports in sight, since its editor is often narrow. */
export function foldImports(view: EditorView): void {
  const imports = /^(import .*)(\n+import .*){2,}/m.exec(view.state.doc.toString());
  if (!imports?.[1]) return;
  const [from, to] = [imports.index + imports[1].length, imports.index + imports[0].length];
  if (view.state.selection.main.head > to) view.dispatch({ effects: foldEffect.of({ from, to }) });
}
