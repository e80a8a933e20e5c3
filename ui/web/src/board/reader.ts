import { type Child, card, fill, iconButton, make } from "../dom";
import { codeView, replaceText, reveal } from "../editor/code_view";
import { diffView } from "../editor/diff_view";
import type { Answers, Opening } from "../protocol";
import { tr } from "../settings";

/** The part of a board in which a diff or a test is read, in the place of what is usually there. */
export class Reader {
  private readonly page = make("div.stack.reader", { hidden: "" });
  private usual: HTMLElement | null = null;
  private opener: Element | null = null;
  private life = new AbortController();

  constructor(boardsLife: AbortSignal) {
    boardsLife.addEventListener("abort", () => this.life.abort());
    this.page.addEventListener("keydown", (event) => event.key === "Escape" && !event.defaultPrevented && this.close());
  }

  over(usual: HTMLElement): HTMLElement {
    this.usual = usual;
    return make("div.stack", {}, usual, this.page);
  }

  showMutant(mutant: Answers["mutant"] | null): void {
    if (!mutant) return;
    const { title, diff, remarks, testTitle, test } = mutant;
    const signal = this.renew();
    const code = diffView(tr("The class and its mutant"), diff, signal).dom;
    const proof = test ? [make("h3", {}, testTitle), this.testView(testTitle, test, signal)] : [];
    this.show(title, null, ...remarks.map((remark) => make("p.remark", {}, remark)), code, ...proof);
  }

  showTest(title: string, source: string, tool: Child): void {
    this.show(title, tool, this.testView(title, source, this.renew()));
  }

  showHelpers(helpers: Opening["helpers"]): void {
    const files = make("select", { "aria-label": tr("File") }, ...helpers.map(({ path }) => new Option(path)));
    const view = codeView(tr("Helper class"), helpers[0]?.text ?? "", this.renew());
    files.addEventListener("change", () => replaceText(view, helpers[files.selectedIndex]?.text ?? ""));
    this.show(tr("Helper classes"), files, view.dom);
  }

  close(): void {
    const hadFocus = this.page.contains(document.activeElement);
    this.renew();
    fill(this.page);
    this.cover(false);
    if (hadFocus && this.opener instanceof HTMLElement) this.opener.focus();
  }

  private testView(label: string, source: string, signal: AbortSignal): HTMLElement {
    const view = codeView(label, source, signal);
    reveal(view, Math.max(source.indexOf("@Test"), 0), "start");
    return view.dom;
  }

  private renew(): AbortSignal {
    this.life.abort();
    this.life = new AbortController();
    return this.life.signal;
  }

  private cover(isCovered: boolean): void {
    this.page.hidden = !isCovered;
    if (this.usual) this.usual.hidden = isCovered;
  }

  private show(title: string, tool: Child, ...content: Child[]): void {
    const close = iconButton("stop-reading", tr("Close"), "close", () => this.close());
    this.opener = document.activeElement;
    fill(this.page, card(title, [tool, close], ...content));
    this.cover(true);
    close.focus();
  }
}
