import { h } from "../ui/dom.js";
import { journeysBetween, placesOn } from "./places.js";
import { makePlanner } from "./sketch.js";

/** @import {Sketch} from "./sketch.js" */

/**
 * Gives the function that finds out where a table's cards would go. It lays the sketch out on a twin, which
 * is gone again before anybody can see, hear or reach it.
 * @param {HTMLElement} table
 */
export function makeRehearsal(table) {
  const twin = h("div", { "data-twin": true });
  const plan = makePlanner(twin);
  return (/** @type {Sketch} */ wanted) => {
    plan(wanted)();
    table.after(twin);
    const journeys = journeysBetween(placesOn(table), placesOn(twin));
    twin.remove();
    return journeys;
  };
}

/**
 * Does some work later, and never before the page has shown what is due.
 * @param {number} delay In milliseconds.
 * @param {() => void} work
 * @returns {() => void} Calls it off.
 */
export function afterPainting(delay, work) {
  let timer = 0;
  const frame = requestAnimationFrame(() => {
    timer = setTimeout(work, delay);
  });
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}
