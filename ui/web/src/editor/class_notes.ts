import { type EditorState, type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, GutterMarker, gutter, keymap } from "@codemirror/view";
import { icon, make } from "../dom";
import type { Game } from "../game";
import type { MutantRow, Side } from "../protocol";
import { tr } from "../settings";

const deepestShade = 4;

export function iconOfMutant({ state }: MutantRow): string {
  return state === "alive" ? "bug" : state === "proved" ? "killed" : state;
}

/** What stands beside a line: an icon with a count for each state of its mutants, and a stroke for each test. */
class Note extends GutterMarker {
  readonly tests: number[] = [];
  readonly mutants: MutantRow[] = [];

  constructor(readonly line: number) {
    super();
  }

  get depth(): number {
    return Math.min(this.tests.length, deepestShade);
  }

  /** The icons, each with its count. */
  get badges(): [string, number][] {
    const icons = this.mutants.map(iconOfMutant);
    const shown = ["bug", "claimed", "killed", "equivalent"].filter((name) => icons.includes(name));
    return shown.map((name) => [name, icons.filter((each) => each === name).length]);
  }

  /** Roughly, in digits. */
  get width(): number {
    return this.badges.reduce((sum, [, count]) => sum + 3 + String(count).length, this.depth / 2);
  }

  override toDOM(): Node {
    const badges = this.badges.map(([name, count]) => make(`span.badge.${name}`, {}, icon(name), `${count}`));
    const tests = this.tests.join(", ");
    const reach = this.tests.length > 1 ? tr("Reached by tests %1", tests) : tr("Reached by test %1", tests);
    const title = [...(tests ? [reach] : []), ...this.mutants.map((row) => row.summary)].join("\n");
    return make("span.note", { title, "data-line": this.line }, ...badges, make(`span.strokes.depth-${this.depth}`));
  }
}

type Notes = {
  /** By the lines of the original, from 1. So are those that are framed. */
  notes: Map<number, Note>;
  framed: number[];
  colour: Side;
  /** The offset in the present text of each line of the original. */
  places: number[];
  /** Offsets in the lines that were edited. */
  changed: number[];
};

const setNotes = StateEffect.define<Partial<Notes>>();

const notesField = StateField.define<Notes>({
  create: () => ({ notes: new Map(), framed: [], colour: "attacker", places: [], changed: [] }),
  update(value, { effects, changes, docChanged }) {
    const moved = (offsets: number[]): number[] => offsets.map((offset) => changes.mapPos(offset, 1));
    const now = docChanged ? { ...value, places: moved(value.places), changed: moved(value.changed) } : value;
    const change = effects.find((effect) => effect.is(setNotes));
    return change ? { ...now, ...change.value } : now;
  },
});

function startOfLine(state: EditorState, original: number): number {
  return state.doc.lineAt(state.field(notesField).places[original - 1] ?? 0).from;
}

function noteAt(state: EditorState, offset: number): Note | null {
  const { notes, places } = state.field(notesField);
  const { from, to } = state.doc.lineAt(offset);
  return (
    notes.get(places.findIndex((place, index) => place >= from && place <= to && notes.has(index + 1)) + 1) ?? null
  );
}

function decorationsOf(state: EditorState): DecorationSet {
  const { notes, framed, colour, changed } = state.field(notesField);
  const at = (offset: number, name: string) => Decoration.line({ class: name }).range(offset);
  const lines = [
    ...[...notes.values()].map((note) => at(startOfLine(state, note.line), `depth-${note.depth}`)),
    ...framed.map((line) => {
      const ends = `${framed.includes(line - 1) ? "" : " first"}${framed.includes(line + 1) ? "" : " last"}`;
      return at(startOfLine(state, line), `framed by-${colour}${ends}`);
    }),
    ...changed.map((offset) => at(state.doc.lineAt(offset).from, "edited")),
  ];
  return Decoration.set(lines, true);
}

/** The coverage and the mutants in an editor on the class. They stay with the original's lines while it is edited. */
export class ClassNotes {
  readonly extension: Extension;
  private view: EditorView | null = null;

  /** `activated` gets a line of the original whose icons were clicked, or asked for with the keyboard. */
  constructor(activated: (line: number) => void) {
    const activate = ({ state }: EditorView, offset: number): boolean => {
      const note = noteAt(state, offset);
      if (note?.mutants.length) activated(note.line);
      return true;
    };
    const atCaret = (view: EditorView): boolean => activate(view, view.state.selection.main.head);
    this.extension = [
      notesField,
      EditorView.decorations.compute([notesField], decorationsOf),
      Prec.high(keymap.of([{ key: "Ctrl-m", run: atCaret }])),
      gutter({
        class: "notes",
        lineMarker: ({ state }, line) => noteAt(state, line.from),
        lineMarkerChange: ({ state, startState }) => state.field(notesField) !== startState.field(notesField),
        // The gutter is as wide as its widest note, so that the code does not move as it is scrolled.
        initialSpacer: () => new Note(0),
        updateSpacer(spacer, { state, startState }) {
          const { notes } = state.field(notesField);
          if (notes === startState.field(notesField).notes) return spacer;
          return [...notes.values()].reduce((widest, note) => (note.width > widest.width ? note : widest), new Note(0));
        },
        domEventHandlers: { click: (view, line) => activate(view, line.from) },
      }),
    ];
  }

  /** The view has the extension, and a text that was made from the original. */
  attach(view: EditorView, original: string, framed: number[] = []): void {
    this.view = view;
    this.setPlaces(
      original.split("\n").map((_, index) => index + 1),
      [],
    );
    this.set({ framed });
  }

  setGame({ mutants, tests }: Game): void {
    const notes = new Map<number, Note>();
    const noteOf = (line: number): Note => {
      const note = notes.get(line) ?? new Note(line);
      notes.set(line, note);
      return note;
    };
    for (const { id, lines } of tests.values()) for (const line of lines) noteOf(line).tests.push(id);
    for (const row of mutants.values()) for (const line of row.lines) noteOf(line).mutants.push(row);
    this.set({ notes });
  }

  /** Takes the present line of each line of the original, and the present lines that were edited. */
  setPlaces(lines: number[], changed: number[]): void {
    const doc = this.view?.state.doc;
    if (!doc) return;
    const offsetOf = (line: number): number => doc.line(Math.max(1, Math.min(line, doc.lines))).from;
    this.set({ places: lines.map(offsetOf), changed: changed.map(offsetOf) });
  }

  /** It scrolls to the first. */
  frame(framed: number[], colour: Side): void {
    this.set({ framed, colour });
    if (this.view && framed[0])
      this.view.dispatch({
        effects: EditorView.scrollIntoView(startOfLine(this.view.state, framed[0]), { yMargin: 60 }),
      });
  }

  private set(change: Partial<Notes>): void {
    this.view?.dispatch({ effects: setNotes.of(change) });
  }
}
