import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { indentOnInput } from "@codemirror/language";
import { nextDiagnostic, previousDiagnostic } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { BoardOwner } from "../board/board";
import { make } from "../dom";
import type { Move, PlayResult, StartText } from "../protocol";
import { tr } from "../settings";
import { codeView, commonStart, replaceText, reveal } from "./code_view";
import { completion } from "./completion";
import { foldImports, folding } from "./folding";
import { LiveCheck } from "./live_check";

export type EditorOptions = {
  owner: BoardOwner;
  signal: AbortSignal;
  label: string;
  draft: string;
  /** The move whose rules the text follows. */
  kind: Move["kind"];
  start: StartText;
  extension: Extension;
};

/** An editor for the text of a move, with completion and checks. Each change is stored at once, as a draft. */
export class DraftEditor {
  readonly view: EditorView;
  readonly element: HTMLElement;
  onChange = (): void => {};
  private readonly check: LiveCheck;
  private isLoading = false;

  constructor(private readonly options: EditorOptions) {
    const { owner, signal, label, draft, kind, start, extension } = options;
    const { game } = owner;
    const stored = game.drafts.get(draft);
    this.view = codeView(label, stored ?? start.source, signal, [
      extension,
      EditorState.readOnly.of(false),
      history(),
      folding,
      closeBrackets(),
      indentOnInput(),
      completion(game, kind),
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
        { key: "Alt-Enter", run: () => this.check.importNearest() },
        indentWithTab,
        ...closeBracketsKeymap,
        ...historyKeymap,
      ]),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.noteChange()),
    ]);
    this.check = new LiveCheck(game, kind, this.view, signal);
    this.element = make("div.editor", { "data-draft": draft }, this.view.dom, this.check.element);
    if (stored !== null) reveal(this.view, commonStart(stored, start.source), "center");
    else reveal(this.view, start.cursor, kind === "attack" && !game.opening.editOnly ? "start" : "center");
    if (kind !== "attack") foldImports(this.view);
    game.drafts.watch(draft, signal, () => this.load());
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  get isChanged(): boolean {
    return this.text !== this.options.start.source;
  }

  /** It can be undone. */
  replace(text: string): void {
    replaceText(this.view, text, [isolateHistory.of("full")]);
  }

  reset(): void {
    const { source, cursor } = this.options.start;
    this.replace(source);
    // An attacker often goes on where the last change was.
    if (this.options.kind === "attack") return;
    reveal(this.view, cursor, "center");
    foldImports(this.view);
  }

  showResult(result: PlayResult): void {
    this.check.showResult(result);
  }

  private load(): void {
    const stored = this.options.owner.game.drafts.get(this.options.draft);
    // To store it again could overwrite what the other tab has typed since.
    this.isLoading = true;
    if (stored === null) this.reset();
    else this.replace(stored);
    this.isLoading = false;
  }

  private noteChange(): void {
    const { owner, draft } = this.options;
    this.check.noteChange();
    this.onChange();
    try {
      if (!this.isLoading) owner.game.drafts.set(draft, this.isChanged ? this.text : null);
    } catch {
      owner.tell(tr("This browser cannot store your text, so a reload would lose it."));
    }
  }
}
