import { button, card, fill, make, press, setText } from "../dom";
import { type Game, pause } from "../game";
import { settings, tr } from "../settings";

const debriefPause = 2000;

/** One of the host's own pages, in a frame that runs no script, with a link that saves it. */
class PageFrame {
  readonly element: HTMLElement;
  readonly note = make("p.muted");
  private readonly frame: HTMLIFrameElement;
  private readonly save: HTMLAnchorElement;

  constructor(name: string, title: string) {
    this.frame = make("iframe", { name, title, sandbox: "allow-same-origin", hidden: "" });
    this.save = make("a.small", { download: `${name}.html`, hidden: "" }, tr("Save"));
    this.element = card(title, [this.note, this.save], this.frame);
  }

  show(html: string): void {
    const { frame, save } = this;
    const position = frame.contentWindow?.scrollY ?? 0;
    const page = html.replace("<style>", `<style nonce="${settings.nonce}">`);
    this.release();
    frame.onload = () => frame.contentWindow?.scrollTo(0, position);
    frame.src = save.href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
    frame.hidden = save.hidden = false;
  }

  release(): void {
    URL.revokeObjectURL(this.frame.src);
  }
}

/** Shows the board and, at the end, the debrief or the feedback in its place. */
export class EndPages {
  readonly element: HTMLElement;
  /** For the footer. */
  readonly tabs = make("div.chips");
  private readonly debrief = new PageFrame("debrief", tr("Debrief"));
  private readonly feedback = new PageFrame("feedback", tr("Feedback"));
  private readonly pages: Record<string, HTMLElement>;
  private readonly chips = [button("board", tr("Board"), "chip", () => this.show("board"))];
  private feedbackSent = 0;
  private isClosed = false;

  constructor(
    private readonly game: Game,
    board: HTMLElement,
  ) {
    this.pages = { board, debrief: this.debrief.element, feedback: this.feedback.element };
    this.element = make("div.stack", {}, ...Object.values(this.pages));
    this.show("board");
  }

  refresh(feedbackSent = this.feedbackSent): void {
    const { standing, opening } = this.game;
    if (standing.isOver && !opening.isPuzzle && this.add("debrief", tr("Debrief"))) void this.loadDebrief();
    if (feedbackSent === this.feedbackSent) return;
    this.feedbackSent = feedbackSent;
    this.add("feedback", tr("Feedback"));
    const isWanted = (): boolean => !this.isClosed && this.feedbackSent === feedbackSent;
    void this.game.insist("feedback", isWanted).then((page) => page && this.feedback.show(page));
  }

  close(): void {
    this.isClosed = true;
    this.debrief.release();
    this.feedback.release();
  }

  /** Shows a page that is new, and gives whether it was. */
  private add(name: string, caption: string): boolean {
    if (this.chips.some((chip) => chip.name === name)) return false;
    const chip = button(name, caption, "chip", () => this.show(name));
    this.chips.push(chip);
    fill(this.tabs, ...this.chips);
    const hadFocus = this.element.contains(document.activeElement) || document.activeElement === document.body;
    this.show(name);
    if (hadFocus) chip.focus();
    return true;
  }

  private show(chosen: string): void {
    for (const [name, page] of Object.entries(this.pages)) page.hidden = name !== chosen;
    press(this.chips, chosen);
  }

  private async loadDebrief(): Promise<void> {
    for (let edition = 0; !this.isClosed; await pause(debriefPause)) {
      const answer = await this.game.ask("debrief", {}, edition);
      if (!answer) continue;
      if (answer.page) this.debrief.show(answer.page);
      setText(this.debrief.note, answer.note);
      edition = answer.edition;
      if (answer.isFinal) return;
    }
  }
}
