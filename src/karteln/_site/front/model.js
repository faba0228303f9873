/** @import {Model, State} from "../../widgets/front/types.js" */

/**
 * Stands in for a widget's model where there is no kernel.
 * @param {State} state
 * @returns {Model}
 */
export function standInModel(state) {
  const changes = new EventTarget();
  return {
    get: (key) => state[key],
    set(key, value) {
      if (state[key] === value) return;
      state[key] = value;
      changes.dispatchEvent(new Event(`change:${key}`));
    },
    save_changes() {},
    on: (event, listener) => changes.addEventListener(event, listener),
    off: (event, listener) => changes.removeEventListener(event, listener),
  };
}
