import { completionStatus } from "@codemirror/autocomplete";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import { make, setText } from "../dom";
import type { Game } from "../game";
import type { Move, PlayResult, Range, Remark, Usage } from "../protocol";
import { tr } from "../settings";
import { Repeater } from "./repeater";

const typingPause = 700;
const busyPause = 3000;
const keysNote = tr("Ctrl+Space suggests what to write. Esc and then Tab leaves the editor.");

/** Has the host check a text whenever typing pauses, underlines what it finds, and says the first of it below. */
export class LiveCheck {
  private readonly message = make("p.problem");
  private readonly usage = make("p.usage");
  readonly element = make("div.status", {}, this.message, this.usage);
  private readonly checking: Repeater;
  private remarks: Remark[] = [];
  /** Those of the last trial or move, which a check cannot find again. */
  private failures: Diagnostic[] = [];

  constructor(
    private readonly game: Game,
    private readonly kind: Move["kind"],
    private readonly view: EditorView,
    signal: AbortSignal,
  ) {
    this.checking = new Repeater(() => this.check(), signal);
    this.checking.schedule(typingPause);
    this.say(keysNote, "muted");
  }

  noteChange(): void {
    this.remarks = [];
    this.failures = [];
    this.say("", "muted");
    this.checking.schedule(typingPause);
  }

  showResult({ problems, usage }: PlayResult): void {
    this.failures = problems.map(({ range, message }) => ({ ...this.placeOf(range), message, severity: "error" }));
    this.underline();
    this.showUsage(usage);
  }

  /** Takes the first offer for the name that is nearest to the caret. */
  importNearest(): boolean {
    const distance = ({ range }: Remark): number => Math.abs(range.end - this.view.state.selection.main.head);
    const [nearest] = this.remarks.filter(({ fixes }) => fixes.length > 0).sort((a, b) => distance(a) - distance(b));
    if (nearest?.fixes[0]) this.fix(nearest, nearest.fixes[0]);
    return true;
  }

  private async check(): Promise<void> {
    const { doc } = this.view.state;
    // A word that is being completed is not wrong yet.
    if (completionStatus(this.view.state)) return this.checking.schedule(typingPause);
    const review = await this.game.ask("check", { kind: this.kind, source: doc.toString() });
    if (doc !== this.view.state.doc) return;
    if (!review) {
      this.say(tr("The host has no time to check your text now. Try still works."), "muted");
      return this.checking.schedule(busyPause * (1 + Math.random()));
    }
    this.remarks = review.remarks;
    this.underline();
    this.showUsage(review.usage);
    const [first, ...others] = review.remarks;
    const count = others.length > 0 ? `(+${others.length}) ` : "";
    if (first) this.say(count + first.summary, first.isSmell ? "warning" : "danger");
    else this.say(keysNote, "muted");
  }

  private placeOf({ start, end }: Range): { from: number; to: number } {
    const { length } = this.view.state.doc;
    return { from: Math.min(start, length), to: Math.min(Math.max(start, end), length) };
  }

  private fix(remark: Remark, { edit }: Remark["fixes"][number]): void {
    if (this.remarks.includes(remark))
      this.view.dispatch({ changes: { ...this.placeOf(edit.range), insert: edit.text } });
  }

  private underline(): void {
    const found = this.remarks.map(
      (remark): Diagnostic => ({
        ...this.placeOf(remark.range),
        message: remark.message,
        severity: remark.isSmell ? "warning" : "error",
        actions: remark.fixes.map((fix) => ({ name: fix.caption, apply: () => this.fix(remark, fix) })),
      }),
    );
    const failures = this.failures.filter(({ from }) => !found.some((each) => each.from === from));
    // A remark without a place is on the whole text.
    const placed = [...found, ...failures].filter(({ to }) => to > 0);
    this.view.dispatch(setDiagnostics(this.view.state, placed));
  }

  private showUsage(usage: Usage | null): void {
    if (!usage) return;
    setText(this.usage, usage.text);
    this.usage.classList.toggle("danger", usage.exceeds);
  }

  private say(text: string, colour: string): void {
    setText(this.message, text);
    this.message.title = text;
    this.message.className = `problem ${colour}`;
  }
}
