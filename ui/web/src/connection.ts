import type { Answers, HostMessage, Move, PlayResult } from "./protocol";
import { settings } from "./settings";
import { randomId, type Seat } from "./storage";

const pingInterval = 5000;
const longestSilence = 30000;

type Awaited = { board: string; message: object; isSent: boolean; resolve: (answer: unknown) => void };

export type Listener = {
  received(message: HostMessage): void;
  /** It comes back by itself. The reason is the host's, or empty. */
  lost(why: string): void;
};

function requestOf(move: Partial<Move>, id = ""): object {
  return { kind: "pass", source: "", witness: "", mutant: null, player: 0, language: "", model: "", id, ...move };
}

/** The WebSocket to the host. What has not been answered is sent again once the board is back. */
export class Connection {
  exercise = 0;
  private socket: WebSocket | null = null;
  private board = "";
  private failures = 0;
  private retry = 0;
  private askedAt = 0;
  private readonly awaited = new Map<string, Awaited>();
  private readonly life = new AbortController();

  constructor(
    private readonly seat: Seat,
    private returns: boolean,
    private readonly listener: Listener,
  ) {
    const { signal } = this.life;
    const timer = setInterval(() => this.ping(), pingInterval);
    signal.addEventListener("abort", () => clearInterval(timer));
    addEventListener("online", () => this.ping(), { signal });
    document.addEventListener("visibilitychange", () => this.ping(), { signal });
    this.open();
  }

  get hasBoard(): boolean {
    return this.board !== "";
  }

  /** Null if the board is no longer the player's, or if the host has no time or no answer. */
  ask<Topic extends keyof Answers>(board: string, topic: Topic, about: Partial<Move>, number: number) {
    const id = randomId();
    return this.await<Answers[Topic]>(id, board, { type: "ask", id, board, topic, request: requestOf(about), number });
  }

  /** However often a move is sent under one id, it is made once. */
  play(board: string, id: string, move: Move, isTrial: boolean): Promise<PlayResult | null> {
    return this.await(id, board, { type: "play", board, request: requestOf(move, id), isTrial });
  }

  /** Gives the reason if the line was refused. */
  say(board: string, text: string): Promise<string | null> {
    const id = randomId();
    return this.await(id, board, { type: "say", id, text });
  }

  openPuzzle(exercise: number): void {
    this.exercise = exercise;
    this.send({ type: "open", exercise });
  }

  send(message: object): void {
    // The host refuses half of a surrogate pair, which JSON.stringify would write as an escape.
    const wellFormed = (_: string, value: unknown): unknown =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message, wellFormed));
  }

  close(): void {
    this.life.abort();
    this.drop();
  }

  private await<Answer>(id: string, board: string, message: object): Promise<Answer | null> {
    return new Promise((resolve) => {
      this.awaited.set(id, { board, message, isSent: false, resolve: resolve as Awaited["resolve"] });
      this.sendAwaited();
    });
  }

  private sendAwaited(): void {
    for (const [id, each] of this.hasBoard ? this.awaited : []) {
      if (each.board !== this.board) this.settle(id, null);
      else if (!each.isSent) this.send(each.message);
      each.isSent = true;
    }
  }

  private settle(id: string, answer: unknown): void {
    this.awaited.get(id)?.resolve(answer);
    this.awaited.delete(id);
  }

  private open(): void {
    const socket = new WebSocket(new URL(".", location.href).href.replace(/^http/, "ws"));
    this.socket = socket;
    this.askedAt = Date.now();
    socket.onopen = () => {
      const { exercise, returns } = this;
      const language = document.documentElement.lang;
      this.send({
        type: "join-browser",
        version: settings.version,
        side: null,
        language,
        exercise,
        returns,
        ...this.seat,
      });
    };
    socket.onmessage = (event: MessageEvent<string>) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.lose("");
  }

  private receive(message: HostMessage): void {
    this.askedAt = 0;
    if (message.type === "refused" && message.mayRetry) this.lose(message.message);
    else if (message.type === "told") this.settle(message.id, message.answer);
    else if (message.type === "reply") {
      this.failures = 0;
      this.settle(message.id, message.rejection?.message ?? null);
    } else {
      if (message.type === "status") this.returns = true;
      if (message.type === "screen" && message.parts.board) this.board = message.parts.board.id;
      this.listener.received(message);
      this.sendAwaited();
    }
  }

  /** A page cannot see the WebSocket's own pings, and after a closed lid the socket may only seem open. */
  private ping(): void {
    if (!this.socket) return;
    if (this.askedAt === 0) {
      this.askedAt = Date.now();
      this.send({ type: "sync", id: "" });
    } else if (Date.now() - this.askedAt > longestSilence) this.lose("");
  }

  private drop(): void {
    clearTimeout(this.retry);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
    this.board = "";
    for (const each of this.awaited.values()) each.isSent = false;
  }

  private lose(why: string): void {
    this.drop();
    // By chance, so that a class does not come back all at once.
    const pause = 100 * 2 ** Math.min(this.failures++, 4) * (1 + Math.random());
    this.retry = setTimeout(() => this.open(), pause);
    this.listener.lost(why);
  }
}
