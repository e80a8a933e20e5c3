import { button, type Child, card, make } from "../dom";
import { ClassNotes } from "../editor/class_notes";
import { DraftEditor } from "../editor/draft_editor";
import type { Game } from "../game";
import type { Move, MutantAction, MutantRow, PlayResult, Side, StartText, TestRow } from "../protocol";
import { showSheet } from "../seat/sheets";
import { tr } from "../settings";
import { Lists, mutantList } from "./lists";
import { hintLines, type Notice } from "./notice";
import { Reader } from "./reader";
import type { RowAction } from "./row_list";
import type { Sender } from "./sender";
import { TaskView } from "./task_view";

/** What outlives a board. */
export type BoardOwner = {
  readonly game: Game;
  readonly notice: Notice;
  readonly sender: Sender;
  tell(news: string): void;
  chooseClaim(claim: number): void;
};

/** What the boards to attack, to defend and to answer a claim have in common. */
export abstract class Board {
  readonly element = make("div.board");
  protected readonly game: Game;
  protected readonly life = new AbortController();
  protected readonly reader = new Reader(this.life.signal);
  protected readonly notes = new ClassNotes((line) => this.showMutantsOf(line));
  protected readonly lists: Lists;
  /** The editor of the move's own text. */
  protected abstract readonly editor: DraftEditor;
  private readonly task: TaskView;
  private readonly moveButtons: HTMLButtonElement[] = [];

  constructor(
    protected readonly owner: BoardOwner,
    private readonly side: Side,
  ) {
    const { game } = owner;
    this.game = game;
    this.task = new TaskView((known) => game.connection.send({ type: "ask-hint", board: game.opening.id, known }));
    this.lists = new Lists(
      (row) => this.actionsOnMutant(row),
      (row) => this.actionsOnTest(row),
      (lines, colour) => this.notes.frame(lines, colour),
    );
    this.element.classList.toggle("puzzle", game.opening.isPuzzle);
    addEventListener("keydown", (event) => this.takeKey(event), { capture: true, signal: this.life.signal });
  }

  /** The move that the editors hold. */
  protected abstract move(): Move;

  refresh(): void {
    const { task, standing } = this.game;
    this.notes.setGame(this.game);
    this.lists.setGame(this.game);
    if (task) this.task.setTask(task, standing.goal);
    for (const each of this.moveButtons) each.disabled = standing.isOver;
  }

  showResult(sent: Move, result: PlayResult): void {
    if (sent.kind === "hint" && result.usesTexts) void this.showHints(sent.mutant ?? 0);
    if (sent.kind === "defend" && result.usage) this.notes.frame(result.reached, "defender");
    if (sent.kind === "defend" && result.usesTexts) this.reader.close();
    if (!result.inWitness && sent.source === this.editor.text) this.editor.showResult(result);
  }

  focus(): void {
    this.editor.view.focus();
  }

  close(): void {
    this.life.abort();
  }

  protected makeEditor(label: string, draft: string, kind: Move["kind"], start: StartText): DraftEditor {
    const extension = kind === "attack" ? this.notes.extension : [];
    return new DraftEditor({ owner: this.owner, signal: this.life.signal, label, draft, kind, start, extension });
  }

  /** The editor, the messages, and below them the buttons, which so never move. */
  protected moveCard(title: string, tools: Child[], caption: string): HTMLElement {
    const { sender, notice } = this.owner;
    const reset = button("reset", tr("Reset"), "quiet", () => this.editor.reset(), "reset");
    const trial = button("try", tr("Try"), "plain", () => sender.tryOut(this.move()), "try");
    const picture = this.side === "attacker" ? "bug" : "shield";
    const submit = this.asMove(button("submit", caption, this.side, () => sender.submit(this.move()), picture));
    reset.title = tr("Reset: go back to the text that you started from. This can be undone.");
    trial.title = tr("Compile and check the rules, at no cost (%1)", tr("Ctrl+Shift+Enter"));
    submit.title = tr("Ctrl+Enter");
    const result = card(title, tools, this.editor.element, notice.element, make("div.foot", {}, reset, trial, submit));
    result.classList.add("work");
    return result;
  }

  /** It is disabled once the game is over. */
  protected asMove(element: HTMLButtonElement): HTMLButtonElement {
    this.moveButtons.push(element);
    return element;
  }

  protected taskCard(): Child {
    return this.game.opening.isPuzzle && card(tr("Your task"), [], ...this.task.parts);
  }

  protected helpersButton(): Child {
    const { helpers } = this.game.opening;
    return (
      helpers.length > 0 && button("helpers", tr("Helper classes"), "small", () => this.reader.showHelpers(helpers))
    );
  }

  private takeKey(event: KeyboardEvent): void {
    const isCovered = this.element.offsetParent === null || document.querySelector("dialog[open]");
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || isCovered) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.element.querySelector<HTMLElement>(`[name=${event.shiftKey ? "try" : "submit"}]`)?.click();
  }

  private actionsOnMutant({ id, actions }: MutantRow): RowAction[] {
    const { captions } = this.game.opening;
    return actions[this.side].map((name) => ({ name, caption: captions[name], run: () => this.carryOut(name, id) }));
  }

  private async carryOut(action: MutantAction, mutant: number): Promise<void> {
    if (action === "answer") this.owner.chooseClaim(mutant);
    else if (action === "claim-equivalent") await this.owner.sender.submit({ kind: "claim", mutant });
    else if (action === "hint") await this.showHints(mutant);
    else this.reader.showMutant(await this.game.ask("mutant", { mutant }));
  }

  private actionsOnTest({ id, summary, canView }: TestRow): RowAction[] {
    const run = async (): Promise<void> => {
      const source = await this.game.ask("test", {}, id);
      if (source === null) return;
      const reuse = button("start-from-test", tr("Start from this test"), "small", () => this.startFrom(source));
      this.reader.showTest(summary, source, this.side === "defender" && reuse);
    };
    return canView ? [{ name: "view-test", caption: tr("View Test"), run }] : [];
  }

  private startFrom(test: string): void {
    this.reader.close();
    this.editor.replace(test);
    this.focus();
  }

  /** Those that the team has had, or else the first. */
  private async showHints(mutant: number): Promise<void> {
    const { sender, notice } = this.owner;
    const had = await this.game.ask("hints", { mutant });
    const askNext = (): Promise<void> => sender.submit({ kind: "hint", mutant });
    if (!had || sender.isBusy) return;
    if (had.hints.length === 0) return askNext();
    const test = had.hints.at(-1)?.whole ?? "";
    const offer = had.hasMore
      ? button("next-hint", tr("Next hint"), "plain", askNext)
      : test && button("use-test", tr("Use this test"), "plain", () => this.startFrom(test));
    const hints = make(
      "ol",
      { reversed: "" },
      ...had.hints.map((hint) => make("li", {}, ...hintLines(hint))).reverse(),
    );
    notice.say({ tone: "question", text: had.title }, [hints], [offer]);
    this.notes.frame(this.game.mutants.get(mutant)?.lines ?? [], "attacker");
  }

  private showMutantsOf(line: number): void {
    const closing = (action: RowAction): RowAction => ({
      ...action,
      run: () => {
        sheet.close();
        action.run();
      },
    });
    const list = mutantList(
      (row) => this.actionsOnMutant(row).map(closing),
      (row) => this.notes.frame(row.lines, "attacker"),
    );
    list.setRows([...this.game.mutants.values()].filter((row) => row.lines.includes(line)));
    const sheet = showSheet(tr("Mutants of line %1", line), list.element);
    sheet.classList.add("narrow");
  }
}
