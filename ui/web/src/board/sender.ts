import type { Game } from "../game";
import type { Move, PlayResult } from "../protocol";
import { tr } from "../settings";
import { randomId, TabValue } from "../storage";
import type { Board } from "./board";
import { moveLines, type Notice } from "./notice";

type Sent = { id: string; move: Move; isConfirmed: boolean };

/** Sends a game's moves and trials, one at a time, and shows what comes of them. A reload loses no move's answer. */
export class Sender {
  isBusy = false;
  private latestTrial = "";
  private readonly unanswered: TabValue<Sent>;

  constructor(
    private readonly game: Game,
    private readonly notice: Notice,
    private readonly board: () => Board | null,
  ) {
    this.unanswered = new TabValue(`move:${game.opening.id}`);
  }

  async submit(move: Move): Promise<void> {
    if (!this.isBusy) await this.confirm({ id: randomId(), move, isConfirmed: false });
  }

  async tryOut(move: Move): Promise<void> {
    if (this.isBusy) return;
    const [id, board] = [randomId(), this.board()];
    this.latestTrial = id;
    this.notice.say({ tone: "waiting", text: tr("Compiling and checking…") });
    const result = await this.game.connection.play(this.game.opening.id, id, move, true);
    if (id === this.latestTrial && board === this.board()) this.show(move, result);
  }

  resume(): void {
    const sent = this.unanswered.get();
    if (sent && !this.isBusy) void (sent.isConfirmed ? this.send(sent) : this.confirm(sent));
  }

  private wait(text: string): void {
    this.isBusy = true;
    this.latestTrial = "";
    this.notice.say({ tone: "waiting", text });
  }

  /** Asks the player first if the host thinks that they may regret the move. */
  private async confirm(sent: Sent): Promise<void> {
    const { move } = sent;
    const board = this.board();
    this.wait(tr("Judging the move…"));
    this.unanswered.set(sent);
    const answer = await this.game.insist("confirmation", () => this.board() === board, move);
    this.unanswered.set(null);
    this.isBusy = false;
    if (!answer) return this.notice.say(null);
    const { asked } = answer;
    const look = move.kind === "claim" || move.kind === "defend" ? "defender" : "attacker";
    if (!asked || (await this.notice.confirm(asked.question, asked.caption, look)))
      await this.send({ ...sent, isConfirmed: true });
  }

  private async send(sent: Sent): Promise<void> {
    const { id, move } = sent;
    this.wait(move.kind === "hint" ? tr("The coach is thinking…") : tr("Judging the move…"));
    this.unanswered.set(sent);
    const result = await this.game.connection.play(this.game.opening.id, id, move, false);
    // Without a result the board was left first, and the move is asked after when it is opened again.
    if (result) this.unanswered.set(null);
    this.isBusy = false;
    if (result?.usesTexts) this.game.drafts.removeFor(move);
    this.show(move, result);
  }

  private show(move: Move, result: PlayResult | null): void {
    this.notice.say(result?.message ?? null, moveLines({ hint: null, ledger: result?.ledger ?? [] }));
    if (result) this.board()?.showResult(move, result);
  }
}
