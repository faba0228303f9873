import { h } from "./dom.js";

/** @import {Child} from "./dom.js" */

/**
 * The frame of a view: the stage, and a panel beside or below it.
 * @param {string} label
 * @param {Child[]} stage
 * @param {Child[]} [panel]
 */
export function drawShell(label, stage, panel) {
  return h(
    "div",
    { class: "karteln", role: "group", "aria-label": label, tabindex: -1, "data-lm-suppress-shortcuts": "true" },
    h(
      "div",
      { class: panel ? "k-layout k-split" : "k-layout" },
      h("div", { class: "k-stage" }, ...stage),
      panel && h("div", { class: "k-panel" }, ...panel),
    ),
  );
}

/**
 * Redraws without losing the keyboard's place: a focus that the redraw removes goes to the fallback.
 * @param {HTMLElement} root
 * @param {() => void} redraw
 * @param {() => HTMLElement | null} fallback
 */
export function keepingFocus(root, redraw, fallback) {
  const before = document.activeElement;
  const hadFocus = root.contains(before);
  redraw();
  if (hadFocus && (before === root || !root.contains(document.activeElement))) {
    (fallback() ?? root).focus({ preventScroll: true });
  }
}
