import { card, make } from "../dom";
import { codeView, reveal } from "../editor/code_view";
import type { Move } from "../protocol";
import { tr } from "../settings";
import { Board, type BoardOwner } from "./board";

/** The class over the mutants and the tests, beside a test editor. */
export class DefendBoard extends Board {
  protected readonly editor = this.makeEditor(tr("Your test"), "test", "defend", this.game.opening.freshTest);

  constructor(owner: BoardOwner) {
    super(owner, "defender");
    const { source, codeStart, isPuzzle } = this.game.opening;
    const subject = codeView(tr("Class under test"), source, this.life.signal, this.notes.extension);
    this.notes.attach(subject, source);
    reveal(subject, codeStart, "start");
    const code = this.reader.over(card(tr("Class under test"), [this.helpersButton()], subject.dom));
    const lists = this.lists.sharedCard();
    const work = this.moveCard(tr("Your test"), [], tr("Defend!"));
    if (isPuzzle) this.element.append(make("div.column", {}, this.taskCard(), lists), code, work);
    else this.element.append(make("div.column", {}, code, lists), work);
    this.element.classList.add("defend");
  }

  protected move(): Move {
    return { kind: "defend", source: this.editor.text };
  }
}
