import { button, card, make, scrolled } from "../dom";
import { diffView } from "../editor/diff_view";
import type { DraftEditor } from "../editor/draft_editor";
import type { Claim, Move } from "../protocol";
import { tr } from "../settings";
import { Board, type BoardOwner } from "./board";

/** The answer to one claim, or to an equivalence puzzle: the mutant's diff, a test editor, and the two choices. */
export class ClaimBoard extends Board {
  protected readonly editor: DraftEditor;

  constructor(
    owner: BoardOwner,
    private readonly mutant: number,
    { texts, diff }: Claim,
  ) {
    super(owner, "attacker");
    const { next } = texts;
    this.editor = this.makeEditor(tr("Your proof"), `proof/${mutant}`, "prove", texts.proof);
    const toNext = next !== null && button("next-claim", texts.nextCaption, "small", () => owner.chooseClaim(next));
    const change = diffView(tr("The class and its mutant"), diff, this.life.signal);
    const code = this.reader.over(card(texts.title, [this.helpersButton(), toNext], change.dom));
    const agree = (): Promise<void> => owner.sender.submit({ kind: "accept", mutant });
    const accept = this.asMove(button("accept", texts.accept, "defender", agree, "equivalent"));
    const meaning = scrolled(tr("Or is it equivalent?"), make("p.muted", {}, texts.meaning));
    const choice = card(tr("Or is it equivalent?"), [], make("div.accept", {}, meaning, accept));
    const work = this.moveCard(tr("Is it different? Prove it"), [], tr("Prove"));
    if (this.game.opening.isPuzzle) this.element.append(make("div.column", {}, this.taskCard(), choice), code, work);
    else this.element.append(make("div.column", {}, code, choice), work);
    this.element.classList.add("claim");
  }

  protected move(): Move {
    return { kind: "prove", source: this.editor.text, mutant: this.mutant };
  }
}
