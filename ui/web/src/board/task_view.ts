import { button, fill, make, scrolled, setText } from "../dom";
import type { RichText, Task } from "../protocol";
import { tr } from "../settings";

/** The only HTML that the board takes from the host, which has made it of Markdown and has escaped all text in it. */
export function richText({ parts, pictures }: RichText): HTMLElement[] {
  return parts.map((html) => {
    const part = make("div.markdown");
    part.innerHTML = html;
    for (const picture of part.querySelectorAll("img")) picture.src = pictures[Number(picture.src.split(",")[1])] ?? "";
    for (const link of part.querySelectorAll("a")) Object.assign(link, { target: "_blank", rel: "noreferrer" });
    // Whatever level the author chose, each heading is one step below the card's.
    for (const heading of part.querySelectorAll("h1, h2, h3, h4, h5, h6")) heading.setAttribute("aria-level", "3");
    return part;
  });
}

/** An exercise's texts, with the way to the next hint. It scrolls to whatever is added. */
export class TaskView {
  private readonly text = scrolled(tr("Task"));
  private readonly goal = make("p.strong");
  private readonly hint = button("task-hint", "", "small", () => this.askHint(this.task?.hints ?? 0), "question");
  private readonly foot = make("div.goal", {}, this.goal, this.hint);
  readonly parts = [this.text, this.foot];
  private task: Task | null = null;

  constructor(private readonly askHint: (known: number) => void) {}

  setTask(task: Task, goal: string): void {
    setText(this.goal, goal);
    this.foot.hidden = !goal && !task.nextHint;
    if (task === this.task) return;
    const hasGrown = task.text.parts.length > (this.task?.text.parts.length ?? Infinity);
    this.task = task;
    fill(this.text, ...richText(task.text));
    if (hasGrown) this.text.lastElementChild?.scrollIntoView({ block: "nearest" });
    if (!task.nextHint && document.activeElement === this.hint) this.text.focus();
    setText(this.hint.lastElementChild ?? this.hint, task.nextHint);
    this.hint.hidden = !task.nextHint;
  }
}
