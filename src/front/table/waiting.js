// Painting many new cards takes too long for one step, so they wait unseen in their hands, painted already.

import { takeMatch } from "./sketch.js";

/** @import {Sketch} from "./sketch.js" */

const MOST_PAINTED_IN_A_STEP = 6;

/**
 * The table as it is, with the cards waiting that the next one deals. Nothing, if those are few.
 * @param {Sketch} table
 * @param {Sketch} next
 */
export function withCardsWaiting(table, next) {
  let count = 0;

  /** @type {(shown: Sketch, coming: Sketch) => Sketch} */
  function merge(shown, coming) {
    const children = [...shown.children];
    const spare = [...shown.children];
    let place = 0;
    for (const child of coming.children) {
      const match = takeMatch(spare, child);
      if (match) {
        place = children.indexOf(match);
        children[place++] = merge(match, child);
      } else if (shown.key === "k-hand") {
        children.splice(place++, 0, waiting(child));
        count += 1;
      }
    }
    return { ...shown, children };
  }

  const merged = merge(table, next);
  return count > MOST_PAINTED_IN_A_STEP ? merged : undefined;
}

/**
 * @param {Sketch} slot
 * @returns {Sketch}
 */
function waiting(slot) {
  return { ...slot, attributes: { class: "k-slot k-waiting", inert: true, "aria-hidden": "true" } };
}
