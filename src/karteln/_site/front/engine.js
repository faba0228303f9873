/** @type {Worker | undefined} */
let worker;
/** @type {Set<(message: object) => void>} */
const listeners = new Set();

/**
 * The line from a page's widgets to their one engine. The worker starts with the first message, and anew after a
 * failure. Every widget that has spoken hears every reply, and picks out its own.
 * @param {{action?: string}} message
 * @param {(message: object) => void} reply
 */
export function toEngine(message, reply) {
  listeners.add(reply);
  if (!worker) {
    if (location.protocol === "file:") return reply({ failed: "file" });
    if (!("WebAssembly" in window && "Worker" in window)) return reply({ failed: "old" });
    const started = new Worker(document.documentElement.dataset.worker ?? "", { type: "module" });
    /** @param {{failed?: string}} answer */
    const hear = (answer) => {
      if (answer.failed) {
        started.terminate();
        worker = undefined;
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
