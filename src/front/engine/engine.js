/** @type {Worker | undefined} */
let worker;
/** @type {Set<(message: object) => void>} */
const listeners = new Set();
const address = document.documentElement.dataset.worker;
/** @type {Promise<boolean> | undefined} */
let outdated;

/** A host has only the engine of its latest pages. This page may have been open, or in a cache, for longer. */
async function isOutdated() {
  const response = await fetch(location.href, { cache: "reload" });
  const latest = /data-worker="([^"]+)"/.exec(await response.text())?.[1];
  return latest !== undefined && latest !== address;
}

/**
 * The line from a page's widgets to their one engine. The worker starts with the first message, and anew after a
 * failure. Every widget that has spoken hears every reply, and picks out its own.
 * @param {{action?: string}} message
 * @param {(message: object) => void} reply
 */
export function toEngine(message, reply) {
  listeners.add(reply);
  if (!worker) {
    // "Try again" then fetches the new page, which takes up the same game.
    outdated?.then((stale) => stale && location.reload());
    if (location.protocol === "file:" || !address) return reply({ failed: "file" });
    if (!("WebAssembly" in window && "Worker" in window)) return reply({ failed: "old" });
    const started = new Worker(address, { type: "module" });
    /** @param {{failed?: string}} answer */
    const hear = (answer) => {
      if (answer.failed) {
        started.terminate();
        worker = undefined;
        if (answer.failed === "network") outdated = isOutdated().catch(() => false);
      }
      for (const listener of listeners) listener(answer);
    };
    started.addEventListener("message", ({ data }) => hear(data));
    started.addEventListener("error", () => hear({ failed: "network" }));
    worker = started;
    reply({ progress: 0 });
  }
  if (message.action !== "wake") worker.postMessage(message);
}
