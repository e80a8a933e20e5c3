import { moveLines } from "../board/notice";
import { richText, TaskView } from "../board/task_view";
import { button, type Child, card, iconButton, make, scrolled } from "../dom";
import type { Game } from "../game";
import { tr } from "../settings";
import { TabValue } from "../storage";

/** Shows something over the page, until Escape or its button closes it. */
export function showSheet(title: string, ...content: Child[]): HTMLDialogElement {
  const close = iconButton("close", tr("Close"), "close", () => sheet.close());
  const sheet = make("dialog", { "aria-label": title }, card(title, [close], ...content));
  sheet.addEventListener("close", () => sheet.remove());
  document.body.append(sheet);
  sheet.showModal();
  sheet.querySelector<HTMLElement>(".scrolled[tabindex], .row")?.focus();
  return sheet;
}

export async function showRules(game: Game, heading = ""): Promise<void> {
  const rules = await game.ask("rules");
  if (!rules) return;
  const sheet = showSheet(tr("Rules"), scrolled(tr("Rules"), ...richText(rules)));
  for (const each of sheet.querySelectorAll(".markdown :is(h1, h2, h3)"))
    if (each.textContent === heading) each.scrollIntoView();
}

export async function showTask(game: Game): Promise<void> {
  const hintsHad = new TabValue<number>(`hints:${game.opening.id}`);
  const load = async (hints: number): Promise<void> => {
    const task = await game.ask("task", {}, hints);
    hintsHad.set(hints);
    if (task) view.setTask(task, "");
  };
  const view = new TaskView((known) => load(known + 1));
  await load(hintsHad.get() ?? 0);
  showSheet(game.standing.title, ...view.parts);
}

export async function showTimeline(game: Game): Promise<void> {
  const moves = make("ol.timeline");
  const earlier = button("earlier", tr("Earlier moves"), "small", () => load());
  const list = scrolled(tr("Timeline"), moves, earlier);
  let oldest = 0;
  const load = async (): Promise<void> => {
    const asked = oldest;
    const rows = await game.ask("timeline", {}, asked);
    for (const { number, side, move, score } of rows && asked === oldest ? rows : []) {
      const points = [make("b.attacker", {}, `${score.attacker}`), " : ", make("b.defender", {}, `${score.defender}`)];
      const text = make("div", {}, make("b", {}, move.headline), ...moveLines(move));
      const total = !game.opening.hasBothSides && make("span", {}, ...points);
      moves.append(make("li", {}, make(`b.${side}`, {}, `${number}`), text, total));
      oldest = number;
    }
    if (oldest <= 1 && document.activeElement === earlier) list.focus();
    earlier.hidden = oldest <= 1;
  };
  await load();
  if (oldest === 0)
    list.append(make("p.placeholder", {}, tr("Each move will appear here, with the reason for every point.")));
  showSheet(tr("Timeline"), list);
}

export function showKeys(): void {
  const keys = [
    [tr("Ctrl+Enter"), tr("Attack!, Defend! or Prove")],
    [tr("Ctrl+Shift+Enter"), tr("Try")],
    [tr("Esc, then Tab"), tr("Leave an editor for the next or the previous control")],
    [tr("Ctrl+M"), tr("List the mutants of the caret's line")],
    [tr("Ctrl+Space"), tr("Suggest what to write; Enter or Tab takes the suggestion")],
    [tr("F8, Shift+F8"), tr("Next problem, previous problem")],
    [tr("Alt+Enter"), tr("Import a name that is not found")],
    [tr("Ctrl+I"), tr("Show all imports")],
    [tr("Ctrl+F"), tr("Find, replace")],
    [tr("Ctrl+/"), tr("Comment lines out, or back in")],
  ];
  const rows = keys.flatMap(([key = "", action = ""]) => [make("dt", {}, key), make("dd", {}, action)]);
  showSheet(tr("Keyboard shortcuts"), scrolled(tr("Keyboard shortcuts"), make("dl", {}, ...rows)));
}
