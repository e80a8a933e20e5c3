import { button, fill, icon, iconButton, make, setText } from "../dom";
import type { Game } from "../game";
import type { Side, Standing, Status } from "../protocol";
import { tr } from "../settings";
import { showKeys, showRules, showTask, showTimeline } from "./sheets";

function clockText(milliseconds: number): string {
  const seconds = Math.ceil(Math.max(milliseconds, 0) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The player's name, the clock, the score, and the way to the rules. */
export class TopBar {
  readonly element: HTMLElement;
  private readonly name = make("h1", {}, "Mutant Duel");
  private readonly title = make("p.muted");
  private readonly sides = make("div.chips");
  private readonly clock = make("p.clock", { role: "timer" });
  private readonly score = make("div.score");
  private readonly tools = make("div.tools");
  private status: Status | null = null;
  private standing: Standing | null = null;
  /** When the status came, while the room's clock runs. */
  private since: number | null = null;

  constructor(leave: () => void, signal: AbortSignal) {
    const names = make("div.names", {}, this.name, this.title);
    const home = iconButton("leave", tr("Leave the room"), "home", leave);
    const start = make("div.start", {}, home, names, this.sides, this.clock);
    this.element = make("header.bar", {}, start, this.score, this.tools);
    const timer = setInterval(() => this.showClock(), 250);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  setStatus(status: Status): void {
    this.status = status;
    this.since = status.phase === "running" ? Date.now() : null;
    setText(this.name, status.name);
    if (!this.standing) setText(this.title, status.title);
    this.showClock();
  }

  stopClock(): void {
    if (this.status && this.since) this.status.clock += Date.now() - this.since;
    this.since = null;
  }

  setGame(game: Game, sides: HTMLElement[]): void {
    const { hasBothSides, hasTask, isPuzzle } = game.opening;
    fill(this.sides, ...(hasBothSides ? sides : []));
    fill(
      this.tools,
      hasTask && !isPuzzle && button("task", tr("Task"), "plain", () => showTask(game), "learn"),
      button("rules", tr("Rules"), "quiet", () => showRules(game), "book"),
      !isPuzzle && button("timeline", tr("Timeline"), "quiet", () => showTimeline(game), "timeline"),
      iconButton("keys", tr("Keyboard shortcuts"), "keyboard", showKeys),
    );
  }

  setStanding(standing: Standing): void {
    if (standing === this.standing) return;
    this.standing = standing;
    setText(this.title, standing.title);
    const { teams } = standing;
    this.score.hidden = !teams;
    if (!teams) return;
    const team = (side: Side, picture: string, role: string): HTMLElement => {
      const names = make("div.names", {}, make("b", {}, teams[side].names), make("small", {}, role));
      return make(`div.team.${side}`, {}, icon(picture), names, make("b.points", {}, String(teams[side].points)));
    };
    const share = make("div.share");
    const lead = (teams.attacker.points + 0.5) / (teams.attacker.points + teams.defender.points + 1);
    share.style.setProperty("--share", `${100 * lead}%`);
    fill(this.score, team("attacker", "bug", tr("Attacker")), ":", team("defender", "shield", tr("Defender")), share);
  }

  private showClock(): void {
    const { status, standing, since } = this;
    const deadline = standing?.deadline ?? status?.deadline ?? null;
    const isOver = status?.phase === "ended" || (standing?.isOver && status?.exercises.length === 0);
    const left =
      status && deadline !== null && !isOver ? deadline - status.clock - (since ? Date.now() - since : 0) : null;
    setText(this.clock, left === null ? "" : clockText(left));
    this.clock.title = left === null ? "" : tr("Time left: %1", clockText(left));
    this.clock.classList.toggle("danger", left !== null && left < 60000);
  }
}
