import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, lineNumbers } from "@codemirror/view";
import type { DiffRow } from "../protocol";
import { bareView, reveal } from "./code_view";

const setRows = StateEffect.define<DiffRow[]>();

const rowsField = StateField.define<DiffRow[]>({
  create: () => [],
  update: (rows, { effects }) => effects.find((effect) => effect.is(setRows))?.value ?? rows,
});

const marks = EditorView.decorations.compute([rowsField], (state) => {
  const ranges = state.field(rowsField).flatMap(({ kind, tokens }, index) => {
    if (kind === "same") return [];
    const { from } = state.doc.line(index + 1);
    const boxes = tokens.map(({ start, end }) => Decoration.mark({ class: "token" }).range(from + start, from + end));
    return [Decoration.line({ class: kind }).range(from), ...boxes];
  });
  return Decoration.set(ranges, true);
});

const numbers = lineNumbers({
  formatNumber: (index, state) => {
    const rows = state.field(rowsField);
    // It is also asked for a line past the end, to learn the width.
    const { line, kind } = rows[index - 1] ?? { line: Math.max(0, ...rows.map((row) => row.line)), kind: "same" };
    return `${line} ${kind === "removed" ? "−" : kind === "added" ? "+" : "\u00a0"}`;
  },
});

/** Rows of a diff with their own line numbers, a sign on each changed row, and the changed tokens boxed. */
export function diffView(label: string, rows: DiffRow[], signal: AbortSignal): EditorView {
  const view = bareView(label, "", signal, [
    rowsField,
    marks,
    numbers,
    EditorView.editorAttributes.of({ class: "diff" }),
  ]);
  setDiff(view, rows);
  return view;
}

export function setDiff(view: EditorView, rows: DiffRow[]): void {
  const insert = rows.map((row) => row.text).join("\n");
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, effects: setRows.of(rows) });
  const firstChange = rows.findIndex((row) => row.kind !== "same");
  reveal(view, view.state.doc.line(Math.max(firstChange, 0) + 1).from, "center");
}
