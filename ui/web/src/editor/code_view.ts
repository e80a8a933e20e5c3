import { defaultKeymap } from "@codemirror/commands";
import { java } from "@codemirror/lang-java";
import { bracketMatching, HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { type Annotation, EditorState, type Extension } from "@codemirror/state";
import { drawSelection, EditorView, highlightSpecialChars, keymap, lineNumbers, tooltips } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { settings, tr } from "../settings";
import { wrapping } from "./wrapping";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "java-keyword" },
  { tag: [tags.typeName, tags.annotation], class: "java-type" },
  { tag: tags.function(tags.variableName), class: "java-function" },
  { tag: [tags.string, tags.character], class: "java-string" },
  { tag: tags.number, class: "java-number" },
  { tag: tags.comment, class: "java-comment" },
]);

const phrases = EditorState.phrases.of({
  Find: tr("Find"),
  Replace: tr("Replace with"),
  next: tr("Next match"),
  previous: tr("Previous match"),
  "match case": tr("Match case"),
  replace: tr("Replace"),
  "replace all": tr("Replace all"),
  close: tr("Close"),
  "current match": tr("Found"),
  "on line": tr("on line"),
  "replaced $ matches": tr("Replaced: %1", "$"),
  "replaced match on line $": tr("Replaced on line %1", "$"),
  "Selection deleted": tr("Selection deleted"),
  "Control character": tr("Control character"),
  Completions: tr("Suggestions"),
});

/** Java in the board's colours. It can be edited only with `extension`s that say so, and goes when the signal comes. */
export function bareView(label: string, text: string, signal: AbortSignal, extension: Extension): EditorView {
  const view = new EditorView({
    doc: text,
    extensions: [
      extension,
      EditorState.readOnly.of(true),
      EditorView.cspNonce.of(settings.nonce),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      wrapping,
      phrases,
      java(),
      indentUnit.of("    "),
      syntaxHighlighting(colours),
      highlightSpecialChars(),
      drawSelection(),
      bracketMatching(),
      tooltips({ position: "fixed" }),
      keymap.of([...searchKeymap.filter(({ key }) => key !== "Mod-Alt-g"), ...defaultKeymap]),
    ],
  });
  signal.addEventListener("abort", () => view.destroy());
  return view;
}

/** The same with line numbers. */
export function codeView(label: string, text: string, signal: AbortSignal, extension: Extension = []): EditorView {
  return bareView(label, text, signal, [lineNumbers(), extension]);
}

/** The offset of the first difference between two texts. */
export function commonStart(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** Changes only what differs, so that the caret and the scrolling stay where they can. */
export function replaceText(view: EditorView, text: string, annotations: Annotation<unknown>[] = []): void {
  const old = view.state.doc.toString();
  const from = commonStart(old, text);
  let kept = 0;
  while (kept < Math.min(old.length, text.length) - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  view.dispatch({
    changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
    annotations,
  });
}

/** Puts the caret there. */
export function reveal(view: EditorView, position: number, y: "start" | "center"): void {
  const anchor = Math.max(0, Math.min(position, view.state.doc.length));
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y }) });
}
