import { connect } from "../engine/line.js";
import { fill } from "./dom.js";

/** @import {Host, Model, View} from "./types.js" */

export const newSeed = () => Math.floor(Math.random() * 1e9);

/**
 * Shows one view at a time in an element.
 * @param {Model} model
 * @param {HTMLElement} el
 * @param {Record<string, string>} words
 * @returns {Host}
 */
export function makeHost(model, el, words) {
  /** @type {View | undefined} */
  let current;
  const engine = connect(model, words);
  return {
    element: el,
    model,
    words,
    engine,
    show(view) {
      const replaces = current !== undefined;
      current?.close();
      current = view;
      fill(el, view.element);
      view.open();
      if (replaces) {
        view.element.focus({ preventScroll: true });
        if (view.element.getBoundingClientRect().top < 0) view.element.scrollIntoView();
      }
    },
    close() {
      current?.close();
      engine.close();
    },
  };
}
