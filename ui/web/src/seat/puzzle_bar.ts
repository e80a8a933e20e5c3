import { button, fill, make, setText } from "../dom";
import type { Status } from "../protocol";
import { tr } from "../settings";

/** The way to a room's other puzzles, and the verdict on this one. */
export class PuzzleBar {
  private readonly list = make("select", { name: "puzzles", "aria-label": tr("Puzzle") });
  private readonly next = button("next", tr("Next"), "plain", () => this.open(this.list.selectedIndex + 1), "right");
  private readonly verdict = make("p.verdict", { role: "status" });
  readonly element = make("div.puzzles", {}, this.list, this.next, this.verdict);

  constructor(private readonly open: (exercise: number) => void) {
    this.list.addEventListener("change", () => open(this.list.selectedIndex));
  }

  setStatus({ exercises, exercise }: Status): void {
    fill(
      this.list,
      ...exercises.map(({ title, done }, index) => new Option(`${index + 1}. ${title}${done ? " ✓" : ""}`)),
    );
    this.list.selectedIndex = exercise;
    this.next.disabled = exercise + 1 >= exercises.length;
  }

  setVerdict(verdict: string): void {
    setText(this.verdict, verdict);
  }
}
