import { button, type Child, fill, icon, type Look, make } from "../dom";
import type { BoardMessage, ComparedValue, HintText, MoveText, Tone } from "../protocol";
import { tr } from "../settings";

const icons: Record<Tone, string> = {
  info: "info",
  waiting: "waiting",
  question: "question",
  good: "done",
  bad: "alert",
};

export function hintLines({ sentence, code }: HintText): Child[] {
  return [make("p", {}, sentence), code && make("pre", {}, code)];
}

/** What follows a move's headline: its hint, and a line for each point. */
export function moveLines({ hint, ledger }: Omit<MoveText, "headline">): Child[] {
  const points = ledger.map(({ points, side, reason }) =>
    make("p", {}, make(`b.${side ?? "muted"}`, {}, points), ` ${reason}`),
  );
  return [...(hint ? hintLines(hint) : []), ...points];
}

function comparison({ label, empty, before, marked, after }: ComparedValue): HTMLElement {
  const value = make("code", {}, before, make("mark", {}, marked), after);
  return make("p.compared", {}, make("b", {}, label), empty ? make("i", {}, empty) : value);
}

/** The message below an editor, with buttons for what may follow. */
export class Notice {
  readonly element = make("div.notice", { hidden: "" });
  private readonly text = make("div.text", { tabindex: 0, role: "status", "aria-label": tr("Result of the move") });
  private readonly picture = make("span.sign");
  private readonly offers = make("div.offers");
  private decline: (() => void) | null = null;

  constructor() {
    this.element.append(this.picture, this.text, this.offers);
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && this.decline?.());
  }

  /** With null, it hides. */
  say(message: BoardMessage | null, more: Child[] = [], offers: Child[] = []): void {
    this.decline?.();
    this.element.hidden = !message;
    if (!message) return;
    const { tone, text, code, values = [], details } = message;
    const hadFocus = this.offers.contains(document.activeElement);
    this.element.className = `notice ${tone}`;
    fill(this.picture, icon(icons[tone]));
    const parts = [text && make("p", {}, text), code ? make("pre", {}, code) : null, ...values.map(comparison)];
    fill(this.text, ...parts, details ? make("p.muted", {}, details) : null, ...more);
    fill(this.offers, ...offers);
    this.text.scrollTop = 0;
    if (hadFocus) this.text.focus();
  }

  /** Gives whether the player agrees. Any other message declines. */
  confirm(question: string, caption: string, look: Look): Promise<boolean> {
    const before = document.activeElement;
    return new Promise((resolve) => {
      const answer = (agrees: boolean): void => {
        this.decline = null;
        if (this.element.contains(document.activeElement) && before instanceof HTMLElement) before.focus();
        this.element.hidden = true;
        resolve(agrees);
      };
      const cancel = button("cancel", tr("Cancel"), "plain", () => answer(false));
      this.say(
        { tone: "question", text: question },
        [],
        [button("confirm", caption, look, () => answer(true)), cancel],
      );
      this.decline = () => answer(false);
      cancel.focus();
    });
  }
}
