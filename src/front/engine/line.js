import { button, fill, h } from "../ui/dom.js";

/** @import {Model} from "../ui/types.js" */
/** @import {Reply} from "../play/types.js" */

/**
 * The line to the Python engine, and an element that tells how its start is going.
 * A request outlasts a failure: "Try again" sends it once more.
 * @param {Model} model
 * @param {Record<string, string>} words
 */
export function connect(model, words) {
  /** @type {Map<string, {request: object, resolve: (reply: Reply) => void}>} */
  const waiting = new Map();
  // In Jupyter, every view of one widget hears all the replies.
  const caller = Math.random();
  let asked = 0;
  const status = h("div", { class: "k-status", role: "status" });
  const bar = h("progress", { max: 1, "aria-label": words.loading });
  const label = h("span");

  const wake = () => model.send({ action: "wake" });

  function retry() {
    /** @type {HTMLElement | null} */ (status.closest(".karteln"))?.focus({ preventScroll: true });
    fill(status);
    wake();
    for (const { request } of waiting.values()) model.send(request);
  }

  /** @param {Reply & {progress?: number, ready?: boolean, failed?: string}} message */
  function hear(message) {
    if (message.failed) {
      const again = button({ class: "k-button k-main" }, retry, words.retry);
      fill(status, h("p", {}, words[`failed-${message.failed}`]), again);
    } else if (message.progress !== undefined) {
      const text = message.progress < 1 ? words.loading : words.starting;
      if (label.textContent !== text) label.textContent = text;
      bar.value = message.progress * 0.9;
      if (!status.contains(bar)) fill(status, label, bar);
    } else if (message.ready) {
      fill(status);
    } else {
      waiting.get(message.id)?.resolve(message);
      waiting.delete(message.id);
    }
  }

  model.on("msg:custom", hear);
  return {
    status,
    wake,
    close: () => model.off("msg:custom", hear),
    /**
     * @param {object} question
     * @returns {Promise<Reply>}
     */
    ask(question) {
      asked += 1;
      const request = { ...question, id: `${caller} ${asked}`, lang: model.get("_lang") };
      return new Promise((resolve) => {
        waiting.set(request.id, { request, resolve });
        model.send(request);
      });
    },
  };
}
