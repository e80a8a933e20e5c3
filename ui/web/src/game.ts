import type { Connection } from "./connection";
import type { Answers, Move, MutantRow, Opening, Screen, Standing, Task, TestRow } from "./protocol";
import { Drafts } from "./storage";

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

/** What the host has said of one board: a game or a puzzle. */
export class Game {
  readonly mutants = new Map<number, MutantRow>();
  readonly tests = new Map<number, TestRow>();
  readonly drafts: Drafts;
  task: Task | null = null;

  constructor(
    readonly connection: Connection,
    readonly opening: Opening,
    public standing: Standing,
  ) {
    this.drafts = new Drafts(opening.id);
  }

  apply({ parts, mutants, tests }: Screen): void {
    this.standing = parts.standing ?? this.standing;
    this.task = parts.task ?? this.task;
    for (const row of mutants) this.mutants.set(row.id, row);
    for (const row of tests) this.tests.set(row.id, row);
  }

  /** Asks until the host has time to answer, or the answer is no longer wanted. */
  async insist<Topic extends keyof Answers>(
    topic: Topic,
    isWanted: () => boolean,
    about: Partial<Move> = {},
    number = 0,
  ): Promise<Answers[Topic] | null> {
    for (; isWanted(); await pause(1000)) {
      const answer = await this.ask(topic, about, number);
      if (answer !== null && isWanted()) return answer;
    }
    return null;
  }

  ask<Topic extends keyof Answers>(
    topic: Topic,
    about: Partial<Move> = {},
    number = 0,
  ): Promise<Answers[Topic] | null> {
    return this.connection.ask(this.opening.id, topic, about, number);
  }
}
