import { card, fill, icon, make, scrolled } from "../dom";
import type { ChatLine, PlayerRow } from "../protocol";
import { settings, tr } from "../settings";

/** What stands beside the board of a game: each player's points, and the team's chat. */
export class TeamPanel {
  readonly element: HTMLElement;
  private readonly players = make("ul.players");
  private readonly chat = make("div.scrolled.chat", { tabindex: 0, role: "log", "aria-label": tr("Chat") });

  /** `say` gives whether the line was taken. */
  constructor(say: (text: string) => Promise<boolean>) {
    const field = make("input", { name: "say", maxlength: settings.longestChatLine, autocomplete: "off" });
    field.setAttribute("aria-label", tr("Message to your team"));
    field.placeholder = tr("Write, and press Enter");
    const form = make("form", {}, field);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const text = field.value;
      field.value = "";
      if (text.trim() && !(await say(text))) field.value ||= text;
    });
    const points = card(tr("Points by player"), [], scrolled(tr("Points by player"), this.players));
    this.element = make("div.team-panel", {}, points, card(tr("Chat"), [], this.chat, form));
  }

  setPlayers(rows: PlayerRow[]): void {
    const item = ({ name, side, isViewer, points, parts }: PlayerRow): HTMLElement =>
      make(
        isViewer ? "li.strong" : "li",
        { title: `${name}\n${parts}` },
        side && icon(side === "attacker" ? "bug" : "shield"),
        make("bdi", {}, name),
        make("span", {}, points),
      );
    fill(this.players, ...rows.map(item));
  }

  addLines(lines: ChatLine[], replaces: boolean): void {
    const { chat } = this;
    const isAtEnd = chat.scrollHeight - chat.scrollTop - chat.clientHeight < 4;
    if (replaces) fill(chat);
    chat.append(...lines.map(({ name, text }) => make("p", {}, make("bdi.strong", {}, name), `: ${text}`)));
    if (isAtEnd) this.scrollToEnd();
  }

  scrollToEnd(): void {
    this.chat.scrollTop = this.chat.scrollHeight;
  }
}
