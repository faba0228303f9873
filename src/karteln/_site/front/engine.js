/**
 * The line from a widget to the engine. The worker starts with the first message, and anew after a failure.
 * @param {string} address The worker's script.
 * @returns {(message: {action?: string}, reply: (message: object) => void) => void}
 */
export function engineInWorker(address) {
  /** @type {Worker | undefined} */
  let worker;
  return (message, reply) => {
    if (!worker) {
      if (location.protocol === "file:") return reply({ failed: "file" });
      if (!("WebAssembly" in window && "Worker" in window)) return reply({ failed: "old" });
      const started = new Worker(address, { type: "module" });
      /** @param {{failed?: string}} answer */
      const hear = (answer) => {
        if (answer.failed) {
          started.terminate();
          worker = undefined;
        }
        reply(answer);
      };
      started.addEventListener("message", ({ data }) => hear(data));
      started.addEventListener("error", () => hear({ failed: "network" }));
      worker = started;
      reply({ progress: 0 });
    }
    if (message.action !== "wake") worker.postMessage(message);
  };
}
