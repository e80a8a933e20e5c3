import { AttackBoard } from "../board/attack_board";
import type { Board, BoardOwner } from "../board/board";
import { ClaimBoard } from "../board/claim_board";
import { DefendBoard } from "../board/defend_board";
import { Notice } from "../board/notice";
import { Sender } from "../board/sender";
import { button, fill, make, press, setText } from "../dom";
import type { Game } from "../game";
import type { Side } from "../protocol";
import { tr } from "../settings";
import { TabValue } from "../storage";

type Choice = { side: Side; claim: number | null };

/** Shows one of a game's boards: to attack, to defend, or to answer a claim. */
export class BoardChoice implements BoardOwner {
  readonly element = make("div.boards");
  readonly notice = new Notice();
  readonly sender: Sender;
  /** For the top bar of a melee. */
  readonly sides = [
    button("attacker", tr("Attack"), "chip", () => this.choose({ side: "attacker", claim: null }), "bug"),
    button("defender", tr("Defend"), "chip", () => this.choose({ side: "defender", claim: null }), "shield"),
  ];
  /** For the footer. */
  readonly answer = button("answer-claim", tr("Answer the claim"), "attacker", () => this.toggleClaim(), "claimed");
  private readonly kept: TabValue<Choice>;
  private choice: Choice;
  private board: Board | null = null;

  constructor(
    readonly game: Game,
    readonly tell: (news: string) => void,
  ) {
    this.sender = new Sender(game, this.notice, () => this.board);
    this.kept = new TabValue(`board:${game.opening.id}`);
    this.choice = this.kept.get() ?? { side: game.opening.side, claim: game.opening.claim };
  }

  /** Call it once the element is in the page. */
  async begin(): Promise<void> {
    await this.show(this.isSettled() ? { side: "attacker", claim: null } : this.choice, true);
    this.sender.resume();
  }

  refresh(): void {
    if (this.isSettled()) void this.show({ side: "attacker", claim: null }, !this.sender.isBusy);
    this.board?.refresh();
    this.offerAnswer();
  }

  chooseClaim(claim: number): void {
    this.choose({ side: "attacker", claim });
  }

  close(): void {
    this.choice = { ...this.choice }; // A board that is still on its way is dropped.
    this.board?.close();
    this.board = null;
  }

  /** Whether the claim that is shown needs the player's answer no longer. */
  private isSettled(): boolean {
    const { opening, standing } = this.game;
    return !opening.isPuzzle && this.choice.claim !== null && !standing.claims.includes(this.choice.claim);
  }

  private toggleClaim(): void {
    this.choose({ side: "attacker", claim: this.choice.claim ? null : (this.game.standing.claims[0] ?? null) });
  }

  private choose(choice: Choice): void {
    if (!this.sender.isBusy && (choice.side !== this.choice.side || choice.claim !== this.choice.claim))
      void this.show(choice, true);
  }

  private offerAnswer(): void {
    this.answer.hidden = this.game.standing.claims.length === 0;
    setText(
      this.answer.lastElementChild ?? this.answer,
      this.choice.claim ? tr("Answer later") : tr("Answer the claim"),
    );
  }

  private async show(choice: Choice, advises: boolean): Promise<void> {
    this.choice = choice;
    this.kept.set(choice);
    const { side, claim } = choice;
    const texts =
      claim === null ? null : await this.game.insist("claim", () => this.choice === choice, { mutant: claim });
    if (this.choice !== choice) return;
    this.board?.close();
    if (claim !== null && texts) this.board = new ClaimBoard(this, claim, texts);
    else this.board = side === "attacker" ? new AttackBoard(this) : new DefendBoard(this);
    if (advises)
      this.notice.say(
        this.game.opening.isPuzzle || this.game.standing.isOver
          ? null
          : (texts?.advice ?? this.game.opening.advice[side]),
      );
    fill(this.element, this.board.element);
    this.board.refresh();
    this.board.focus();
    press(this.sides, side);
    this.offerAnswer();
  }
}
