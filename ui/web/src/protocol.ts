// The messages of docs/room-protocol.md that a browser sends and gets. The host has put every text into words.

export type Side = "attacker" | "defender";
export type BySide<Value> = Record<Side, Value>;
export type Tone = "info" | "waiting" | "question" | "good" | "bad";
export type MutantAction = "view-diff" | "view-proof" | "hint" | "claim-equivalent" | "answer";

export type Range = { start: number; end: number };
export type Edit = { range: Range; text: string };
export type StartText = { source: string; cursor: number };

export type Move = {
  kind: "attack" | "defend" | "prove" | "claim" | "accept" | "hint";
  source?: string;
  witness?: string;
  mutant?: number;
};

export type Status = {
  title: string;
  phase: "waiting" | "running" | "paused" | "ended";
  name: string;
  exercises: { title: string; done: boolean }[];
  exercise: number;
  deadline: number | null;
  clock: number;
};

export type ComparedValue = { label: string; empty: string; before: string; marked: string; after: string };
export type BoardMessage = { tone: Tone; text: string; code?: string; values?: ComparedValue[]; details?: string };
export type HintText = { sentence: string; code: string; whole: string };
export type PointsText = { points: string; side: Side | null; reason: string };
export type MoveText = { headline: string; hint: HintText | null; ledger: PointsText[] };
export type DiffRow = { kind: "same" | "removed" | "added" | "note"; line: number; text: string; tokens: Range[] };
export type RichText = { parts: string[]; pictures: string[] };
export type Task = { text: RichText; hints: number; nextHint: string };
export type Usage = { text: string; exceeds: boolean };

export type Row = { id: number; lines: number[]; summary: string; cells: string[] };
export type TestRow = Row & { canView: boolean };
export type MutantRow = Row & {
  state: "alive" | "claimed" | "equivalent" | "killed" | "proved";
  isLive: boolean;
  actions: BySide<MutantAction[]>;
};
export type PlayerRow = { name: string; side: Side | null; isViewer: boolean; points: string; parts: string };
export type ChatLine = { name: string; text: string };

/** What never changes on a board. */
export type Opening = {
  id: string;
  source: string;
  /** Past the licence and the imports. */
  codeStart: number;
  helpers: { path: string; text: string }[];
  freshTest: StartText;
  side: Side;
  hasBothSides: boolean;
  isPuzzle: boolean;
  hasTask: boolean;
  claim: number | null;
  needsWitness: boolean;
  editableLines: number[];
  editOnly: string;
  ruleLevel: string;
  advice: BySide<BoardMessage>;
  captions: Record<MutantAction, string>;
};

export type Standing = {
  isOver: boolean;
  title: string;
  verdict: string;
  goal: string;
  deadline: number | null;
  mutantsTitle: string;
  testsTitle: string;
  claims: number[];
  teams: BySide<{ names: string; points: number }> | null;
};

export type Parts = {
  board?: Opening;
  standing?: Standing;
  players?: PlayerRow[];
  task?: Task;
  obstacle?: string;
  /** When the teacher last sent it. */
  feedbackSent?: number;
};

export type Screen = { parts: Parts; mutants: MutantRow[]; tests: TestRow[]; news: string };

export type PlayResult = {
  message: BoardMessage | null;
  ledger: PointsText[];
  usesTexts: boolean;
  problems: { range: Range; message: string }[];
  inWitness: boolean;
  reached: number[];
  usage: Usage | null;
};

export type Remark = {
  isSmell: boolean;
  range: Range;
  summary: string;
  message: string;
  fixes: { caption: string; edit: Edit }[];
};

export type Suggestion = {
  sort: string;
  name: string;
  parameters: string;
  detail: string;
  description: string;
  /** The last one writes the word. */
  edits: Edit[];
  caret: number;
};

type Suggestions = { start: number; isWhole: boolean; rows: Suggestion[] };

export type Claim = {
  texts: { title: string; meaning: string; accept: string; proof: StartText; next: number | null; nextCaption: string };
  advice: BoardMessage;
  diff: DiffRow[];
};

/** By the topic of a question. */
export type Answers = {
  confirmation: { asked: { question: string; caption: string } | null };
  hints: { title: string; hints: HintText[]; hasMore: boolean };
  test: string;
  mutant: { title: string; diff: DiffRow[]; remarks: string[]; testTitle: string; test: string };
  claim: Claim;
  changes: { diff: DiffRow[]; places: number[] };
  task: Task;
  rules: RichText;
  timeline: { number: number; side: Side; move: MoveText; score: BySide<number> }[];
  debrief: { edition: number; page: string; note: string; isFinal: boolean };
  feedback: string;
  check: { remarks: Remark[]; usage: Usage | null };
  suggestions: Suggestions;
  "all-suggestions": Suggestions;
};

export type HostMessage =
  | ({ type: "status" } & Status)
  | ({ type: "screen" } & Screen)
  | { type: "told"; id: string; answer: unknown }
  | { type: "reply"; id: string; rejection: { message: string } | null }
  | { type: "chat"; lines: ChatLine[]; replaces: boolean }
  | { type: "queued" }
  | { type: "refused"; message: string; mayRetry: boolean };
