// How the worker speaks to its page.

import type { News, Reason } from "../messages.ts";

export class Failure extends Error {
  constructor(
    readonly reason: Reason,
    cause: unknown,
  ) {
    super(`${reason}: ${cause}`);
  }
}

let hasFailed = false;

/** After a failure, nothing that Python still says can be trusted. */
export function report(news: News): void {
  if (!hasFailed) postMessage(news);
}

export function fail(error: unknown): undefined {
  if (!hasFailed) console.warn(error);
  report({ failed: reasonFor(error) });
  hasFailed = true;
}

function reasonFor(error: unknown): Reason {
  if (error instanceof Failure) return error.reason;
  // Python's words, and those of the browsers' engines when they cannot have a buffer.
  return /MemoryError|out of memory|allocation failed/i.test(String(error)) ? "memory" : "crash";
}
