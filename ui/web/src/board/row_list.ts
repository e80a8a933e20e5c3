import { button, fill, icon, make } from "../dom";
import type { Row } from "../protocol";

export type RowAction = { name: string; caption: string; run: () => void };

export type RowKind<Value extends Row> = {
  name: string;
  label: string;
  placeholder: string;
  iconOf(row: Value): string;
  /** The lowest comes first. */
  rankOf(row: Value): number;
  actionsOf(row: Value): RowAction[];
  select(row: Value): void;
};

type Item<Value> = { row: Value; element: HTMLElement; main: HTMLButtonElement; actions: HTMLElement; names: string };

/** A list of mutants or tests. The arrow keys go from row to row, and Tab stops only in the current one. */
export class RowList<Value extends Row> {
  readonly element: HTMLElement;
  private readonly list: HTMLElement;
  private readonly items = new Map<number, Item<Value>>();
  private current: Item<Value> | null = null;
  private isHeld = false;

  constructor(private readonly kind: RowKind<Value>) {
    this.list = make(`ul.rows.${kind.name}`, { "aria-label": kind.label });
    this.element = make("div.scrolled", {}, this.list, make("p.placeholder", {}, kind.placeholder));
    this.list.addEventListener("keydown", (event) => this.takeKey(event));
    // No row moves below the mouse, since a click would then reach another mutant's button.
    this.list.addEventListener("mouseenter", () => this.hold(true));
    this.list.addEventListener("mouseleave", () => this.hold(false));
  }

  setRows(rows: Iterable<Value>): void {
    let hasChanged = false;
    for (const row of rows) {
      const known = this.items.get(row.id);
      if (known?.row === row) continue;
      this.fillItem(known ?? this.addItem(row), row);
      hasChanged = true;
    }
    if (hasChanged) this.sort();
  }

  deselect(): void {
    this.list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  }

  private addItem(row: Value): Item<Value> {
    const [main, actions] = [make("button.row", { type: "button" }), make("span.actions")];
    const item = { row, element: make("li", { "data-id": row.id }, main, actions), main, actions, names: "" };
    item.element.addEventListener("focusin", () => this.setCurrent(item));
    main.addEventListener("click", () => this.select(item));
    main.addEventListener("dblclick", () => actions.querySelector("button")?.click());
    this.items.set(row.id, item);
    this.list.append(item.element);
    return item;
  }

  private fillItem(item: Item<Value>, row: Value): void {
    item.row = row;
    item.main.title = row.summary;
    fill(item.main, icon(this.kind.iconOf(row)), ...row.cells.map((cell) => make("span", {}, `${cell} `)));
    const actions = this.kind.actionsOf(row);
    const names = actions.map(({ name }) => name).join();
    if (names !== item.names) {
      if (item.actions.contains(document.activeElement)) item.main.focus({ preventScroll: true });
      // A row's summary and its actions may have changed since its buttons were made.
      const run = (index: number) => (): void => this.kind.actionsOf(item.row)[index]?.run();
      fill(item.actions, ...actions.map(({ name, caption }, index) => button(name, caption, "small", run(index))));
      item.names = names;
    }
    this.setTabStops(item);
  }

  private setTabStops(item: Item<Value>): void {
    for (const each of item.element.querySelectorAll("button")) each.tabIndex = item === this.current ? 0 : -1;
  }

  private setCurrent(item: Item<Value>): void {
    const before = this.current;
    this.current = item;
    for (const each of before ? [before, item] : [item]) this.setTabStops(each);
  }

  private select(item: Item<Value>): void {
    this.deselect();
    item.element.setAttribute("aria-current", "true");
    this.kind.select(item.row);
  }

  private hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.sort();
  }

  private sort(): void {
    if (this.isHeld) return;
    const focused = document.activeElement;
    const order = [...this.items.values()].sort(
      (one, other) => this.kind.rankOf(one.row) - this.kind.rankOf(other.row),
    );
    let place = this.list.firstElementChild;
    for (const { element } of order) {
      if (element === place) place = place.nextElementSibling;
      else this.list.insertBefore(element, place);
    }
    if (focused instanceof HTMLElement && this.list.contains(focused)) focused.focus({ preventScroll: true });
    else if (order[0] && !this.current?.element.hasAttribute("aria-current")) this.setCurrent(order[0]);
  }

  private takeKey(event: KeyboardEvent): void {
    const here = this.current?.element;
    const targets: Record<string, Element | null | undefined> = {
      ArrowDown: here?.nextElementSibling,
      ArrowUp: here?.previousElementSibling,
      Home: this.list.firstElementChild,
      End: this.list.lastElementChild,
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    const main = targets[event.key]?.querySelector("button");
    main?.focus();
    main?.click();
  }
}
