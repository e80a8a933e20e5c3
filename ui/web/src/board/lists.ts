import { button, card, make, press, setText } from "../dom";
import { iconOfMutant } from "../editor/class_notes";
import type { Game } from "../game";
import type { MutantRow, Side, TestRow } from "../protocol";
import { tr } from "../settings";
import { type RowAction, RowList } from "./row_list";

/** The live mutants first, then the newest first. */
export function mutantList(
  actionsOf: (row: MutantRow) => RowAction[],
  select: (row: MutantRow) => void,
): RowList<MutantRow> {
  return new RowList({
    name: "mutants",
    label: tr("Mutants"),
    placeholder: tr("Mutants, the attacker's changed copies of the class, will appear here."),
    iconOf: iconOfMutant,
    rankOf: (row) => (row.isLive ? -row.id : 1 / row.id),
    actionsOf,
    select,
  });
}

/** A list of mutants and a list of tests. At most one row of both is selected, and its lines are framed. */
export class Lists {
  private readonly mutants: RowList<MutantRow>;
  private readonly tests: RowList<TestRow>;
  private titles: Element[] = [];

  constructor(
    actionsOnMutant: (row: MutantRow) => RowAction[],
    actionsOnTest: (row: TestRow) => RowAction[],
    frame: (lines: number[], colour: Side) => void,
  ) {
    this.mutants = mutantList(actionsOnMutant, (row) => {
      this.tests.deselect();
      frame(row.lines, "attacker");
    });
    this.tests = new RowList<TestRow>({
      name: "tests",
      label: tr("Tests"),
      placeholder: tr("The defender's tests will appear here, with what they reach and kill."),
      iconOf: () => "shield",
      rankOf: (row) => -row.id,
      actionsOf: actionsOnTest,
      select: (row) => {
        this.mutants.deselect();
        frame(row.lines, "defender");
      },
    });
  }

  /** A board takes either these, or the shared card, or neither. */
  cards(): HTMLElement[] {
    const [mutants, tests] = [make("h2"), make("h2")];
    this.titles = [mutants, tests];
    return [card(mutants, [], this.mutants.element), card(tests, [], this.tests.element)];
  }

  sharedCard(): HTMLElement {
    const show = (name: string): void => {
      this.mutants.element.hidden = name !== "show-mutants";
      this.tests.element.hidden = name !== "show-tests";
      press(chips, name);
    };
    const chips = ["show-mutants", "show-tests"].map((name) => button(name, "", "chip", () => show(name)));
    this.titles = chips;
    show("show-mutants");
    return card(make("div.chips", {}, ...chips), [], this.mutants.element, this.tests.element);
  }

  setGame({ mutants, tests, standing }: Game): void {
    const [mutantsTitle, testsTitle] = this.titles;
    if (!mutantsTitle || !testsTitle) return;
    setText(mutantsTitle, standing.mutantsTitle);
    setText(testsTitle, standing.testsTitle);
    this.mutants.setRows(mutants.values());
    this.tests.setRows(tests.values());
  }
}
