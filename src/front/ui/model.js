/** @import {Model, State} from "./types.js" */

/**
 * Stands in for a widget's model where there is no kernel.
 * @param {State} state
 * @param {(message: object, reply: (message: object) => void) => void} [send] The line to the engine.
 * @returns {Model}
 */
export function standInModel(state, send) {
  /** @type {Record<string, ((message: any) => void)[]>} */
  const listeners = {};
  /** @type {(event: string, message?: object) => void} */
  const emit = (event, message) => {
    for (const listener of listeners[event] ?? []) listener(message);
  };
  const reply = (/** @type {object} */ message) => emit("msg:custom", message);
  return {
    get: (key) => state[key],
    set(key, value) {
      if (state[key] === value) return;
      state[key] = value;
      emit(`change:${key}`);
    },
    save_changes() {},
    send: (message) => send?.(message, reply),
    on(event, listener) {
      listeners[event] = [...(listeners[event] ?? []), listener];
    },
    off(event, listener) {
      listeners[event] = listeners[event]?.filter((other) => other !== listener);
    },
  };
}

/**
 * @template {keyof State} Key
 * @param {Model} model
 * @param {Key} key
 * @param {State[Key]} value
 */
export function save(model, key, value) {
  model.set(key, value);
  model.save_changes();
}
