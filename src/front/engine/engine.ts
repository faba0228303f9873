// The line from a page's widgets to their one engine.

import { DOWNLOADING, type News, type Reason, type Start } from "./messages.ts";
import { watchPolicy } from "./policy.ts";
import { watchdog } from "./watchdog.ts";

const address = document.documentElement.dataset.worker;
const whyNotLoaded = watchPolicy(document, new URL(address ?? "", document.baseURI).href);
const listeners = new Set<(message: object) => void>();
let worker: Worker | undefined;
let hasFailed = false;
let outdated: Promise<boolean> | undefined;

/**
 * The worker starts with the first message, and anew after a failure. `{action: "wake"}` does no more than that, and may
 * name a `game` to fetch alongside. Every widget that has spoken hears all news and replies, and picks out its own.
 */
export function toEngine(message: { action?: string; game?: unknown }, reply: (message: object) => void): void {
  listeners.add(reply);
  if (!worker) start(typeof message.game === "string" ? message.game : undefined);
  if (message.action !== "wake") worker?.postMessage(message);
}

function tell(news: News): void {
  for (const listener of listeners) listener(news);
}

function start(game: string | undefined): void {
  // "Try again" then fetches the new page, which takes up the same game.
  outdated?.then((stale) => stale && location.reload());
  const started = newWorker();
  if (typeof started === "string") {
    tell({ failed: started });
    return;
  }
  worker = started;
  const fail = (failed: Reason) => {
    if (worker !== started) return;
    worker = undefined;
    hasFailed = true;
    started.terminate();
    silence.stop();
    if (failed === "network") outdated = isOutdated().catch(() => false);
    tell({ failed });
  };
  const silence = watchdog(DOWNLOADING, fail);
  started.onmessage = ({ data }: MessageEvent<News>) => {
    if (data.deadline) silence.expect(data.deadline);
    else if (data.failed) fail(data.failed);
    else tell(data);
  };
  // A worker that runs reports its own errors. So this one has not loaded.
  started.onerror = () => whyNotLoaded().then(fail);
  // A damaged snapshot may have been the cause of the failure.
  started.postMessage({ touchPoints: navigator.maxTouchPoints, game, useSnapshot: !hasFailed } satisfies Start);
  tell({ progress: 0 });
}

function newWorker(): Worker | Reason {
  if (location.protocol === "file:" || !address) return "file";
  // A sandboxed frame has no origin, and a worker must come from its page's own.
  if (origin === "null") return "framed";
  // Any browser that can read this script has WebAssembly, unless it is switched off, as in Apple's Lockdown Mode.
  if (!("WebAssembly" in window)) return "forbidden";
  try {
    return new Worker(address, { type: "module" });
  } catch {
    return "forbidden";
  }
}

/** A host has only the engine of its latest pages. This page may have been open, or in a cache, for longer. */
async function isOutdated(): Promise<boolean> {
  const response = await fetch(location.href, { cache: "reload" });
  const latest = /data-worker="([^"]+)"/.exec(await response.text())?.[1];
  return latest !== undefined && latest !== address;
}
