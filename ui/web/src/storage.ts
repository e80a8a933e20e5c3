import type { Move } from "./protocol";

export type Seat = { name: string; code: string; token: string };

const roomKey = `seat:${location.pathname.replace(/\/+$/, "").toLowerCase()}`;

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The same name gets the same token, which is stored before it is first sent, so that no answer's loss loses a seat. */
export function seatFor(name: string, code: string): Seat {
  const key = `token:${code.toLowerCase()}:${name.toLowerCase().replace(/\s+/g, " ")}`;
  const token = localStorage.getItem(key) ?? randomId();
  localStorage.setItem(key, token);
  return { name, code, token };
}

/** That of this tab, or else the one that this browser last took in the room. */
export function takenSeat(): Seat | null {
  return JSON.parse(sessionStorage.getItem(roomKey) ?? localStorage.getItem(roomKey) ?? "null");
}

export function setTakenSeat(seat: Seat | null): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(roomKey, JSON.stringify(seat));
}

/** A value that this tab still has after a reload. */
export class TabValue<Value> {
  constructor(private readonly key: string) {}

  get(): Value | null {
    return JSON.parse(sessionStorage.getItem(this.key) ?? "null");
  }

  set(value: Value | null): void {
    sessionStorage.setItem(this.key, JSON.stringify(value));
  }
}

/** The unsent texts of one board, which all tabs share. */
export class Drafts {
  constructor(private readonly board: string) {}

  get(name: string): string | null {
    return localStorage.getItem(this.keyOf(name));
  }

  set(name: string, text: string | null): void {
    if (text === null) localStorage.removeItem(this.keyOf(name));
    else localStorage.setItem(this.keyOf(name), text);
  }

  /** Calls back when another tab changes the draft, or a move uses it up. */
  watch(name: string, signal: AbortSignal, changed: () => void): void {
    addEventListener("storage", (event) => event.key === this.keyOf(name) && changed(), { signal });
  }

  /** Removes the drafts of a move that was made, but none that has been changed since it was sent. */
  removeFor(move: Move): void {
    const name = move.kind === "attack" ? "mutant" : move.kind === "defend" ? "test" : `proof/${move.mutant}`;
    if (this.get(name) !== move.source) return;
    const usesWitness = move.kind === "attack" && this.get("witness") === move.witness;
    for (const used of usesWitness ? [name, "witness"] : [name]) {
      this.set(used, null);
      dispatchEvent(new StorageEvent("storage", { key: this.keyOf(used) }));
    }
  }

  private keyOf(name: string): string {
    return `draft:${this.board}:${name}`;
  }
}
