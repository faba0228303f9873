import { RUNNING } from "../messages.ts";
import { report } from "./news.ts";
import type { Pyodide } from "./pyodide.ts";

const BEAT_MS = 1000;
const POLLS_PER_LOOK_AT_THE_CLOCK = 100;
/** A measure of work and not of time, so a slow tablet gets as far as a fast laptop, which needs about a minute for it. */
const MOST_POLLS = 10_000_000;
const SIGINT = 2;

/** Tells the page every second that the worker lives, also while Python is busy and no timer can fire. */
export class Pulse {
  private lastBeat = 0;
  private polls = 0;
  private limit = Number.POSITIVE_INFINITY;

  constructor(pyodide: Pyodide) {
    this.beat();
    setInterval(() => this.beat(), BEAT_MS);
    // Running Python reads this "buffer" all the time, to learn whether it should stop.
    const signal = Object.defineProperty({}, 0, { get: () => this.poll(), set() {} });
    pyodide.setInterruptBuffer(signal);
  }

  /** Interrupts work that would never end. */
  limited<Result>(work: () => Result): Result {
    this.limit = this.polls + MOST_POLLS;
    try {
      return work();
    } finally {
      this.limit = Number.POSITIVE_INFINITY;
    }
  }

  private poll(): number {
    this.polls += 1;
    if (this.polls % POLLS_PER_LOOK_AT_THE_CLOCK === 0 && performance.now() - this.lastBeat > BEAT_MS) this.beat();
    return this.polls > this.limit ? SIGINT : 0;
  }

  private beat(): void {
    this.lastBeat = performance.now();
    report({ deadline: RUNNING });
  }
}
