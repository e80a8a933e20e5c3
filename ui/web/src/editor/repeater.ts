/** Runs a piece of work after a pause, and never twice at once: what is asked for meanwhile follows it. */
export class Repeater {
  private timer = 0;
  private running: Promise<void> | null = null;
  private isWanted = false;

  constructor(
    private readonly work: () => Promise<void>,
    private readonly signal: AbortSignal,
  ) {}

  /** It replaces an earlier pause. */
  schedule(pause: number): void {
    clearTimeout(this.timer);
    this.isWanted = false;
    this.timer = setTimeout(() => this.run(), pause);
  }

  private run(): void {
    this.isWanted = this.running !== null;
    if (this.running || this.signal.aborted) return;
    this.running = this.work().finally(() => {
      this.running = null;
      if (this.isWanted) this.run();
    });
  }
}
