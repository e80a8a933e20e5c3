import { button, card, fill, iconButton, make, press, setText } from "../dom";
import { diffView, setDiff } from "../editor/diff_view";
import type { DraftEditor } from "../editor/draft_editor";
import { Repeater } from "../editor/repeater";
import type { Move, PlayResult } from "../protocol";
import { showRules } from "../seat/sheets";
import { tr } from "../settings";
import { Board, type BoardOwner } from "./board";

const diffPause = 120;

/** The class as an editor, beside a live diff, the witness where one is needed, the mutants and the tests. */
export class AttackBoard extends Board {
  protected readonly editor: DraftEditor;
  private readonly diff = diffView(tr("Your changes"), [], this.life.signal);
  private readonly noChanges = make(
    "p.placeholder",
    {},
    tr("Edit the class to plant a bug. What you change will appear here."),
  );
  private readonly changes = make("div.stack", {}, this.noChanges);
  private readonly pages = make("div.stack", {}, this.changes);
  private readonly heading = make("h2", {}, tr("Your changes"));
  private readonly tabs = make("div.chips");
  private readonly chips = [
    button("witness", tr("Witness"), "chip", () => this.showPage("witness")),
    button("changes", tr("Changes"), "chip", () => this.showPage("changes")),
  ];
  private witness: DraftEditor | null = null;

  constructor(owner: BoardOwner) {
    super(owner, "attacker");
    const { source, codeStart, editableLines, editOnly, ruleLevel, needsWitness, isPuzzle } = this.game.opening;
    const cursor = editableLines[0] ? source.split("\n", editableLines[0]).join("\n").length : codeStart;
    this.editor = this.makeEditor(tr("Your mutant"), "mutant", "attack", { source, cursor });
    this.notes.attach(this.editor.view, source, editableLines);
    const comparing = new Repeater(() => this.compare(), this.life.signal);
    this.editor.onChange = () => comparing.schedule(diffPause);
    comparing.schedule(0);

    const rules = button("rule-level", ruleLevel, "small", () => showRules(this.game, tr("Mutants")));
    const tools = [this.helpersButton(), editOnly && make("p.muted", {}, editOnly), rules];
    const work = this.moveCard(tr("Your mutant"), tools, tr("Attack!"));
    const changes = card(this.heading, [this.tabs], this.pages);
    const lists = this.reader.over(make("div.column", {}, ...this.lists.cards()));
    const beside = make("div.column", {}, this.taskCard(), changes, lists);
    this.element.append(...(isPuzzle ? [beside, work] : [work, beside]));
    this.element.classList.add("attack");
    if (needsWitness || this.game.drafts.get("witness") !== null) this.showWitness();
  }

  protected move(): Move {
    return { kind: "attack", source: this.editor.text, witness: this.witness?.isChanged ? this.witness.text : "" };
  }

  override showResult(sent: Move, result: PlayResult): void {
    super.showResult(sent, result);
    if (!result.inWitness) return;
    const witness = this.showWitness();
    if (sent.witness === witness.text) witness.showResult(result);
  }

  private async compare(): Promise<void> {
    const { text, isChanged } = this.editor;
    const answer = await this.game.ask("changes", { source: text });
    if (!answer || text !== this.editor.text) return;
    fill(this.changes, isChanged ? this.diff.dom : this.noChanges);
    setDiff(this.diff, answer.diff);
    const changed = answer.diff.filter((row) => row.kind === "added").map((row) => row.line);
    this.notes.setPlaces(answer.places, changed);
  }

  /** Its editor is made when a witness is first asked for. */
  private showWitness(): DraftEditor {
    const { freshTest, needsWitness } = this.game.opening;
    const witness = this.witness ?? this.makeEditor(tr("Your witness"), "witness", "prove", freshTest);
    const drop = iconButton("no-witness", tr("Attack without a witness"), "close", () => {
      witness.reset();
      this.showPage("changes");
    });
    this.witness = witness;
    fill(this.tabs, ...this.chips, !needsWitness && drop);
    this.element.classList.add("with-witness");
    this.showPage("witness");
    return witness;
  }

  private showPage(name: "witness" | "changes"): void {
    fill(this.pages, name === "witness" && this.witness ? this.witness.element : this.changes);
    setText(this.heading, name === "witness" ? tr("A test that kills it") : tr("Your changes"));
    press(this.chips, name);
  }
}
