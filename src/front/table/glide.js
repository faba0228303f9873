import { cardsOn, journeysBetween, placesOn } from "./places.js";

/** @import {Journey, Offset} from "./places.js" */

const DURATION = 380; // in milliseconds
const SHORTEST = 60;
const EASING = "cubic-bezier(.3, .1, .2, 1)";

/** @typedef {{offset: Offset, flies: boolean}} Start */
/** @typedef {Start & {animation: Animation}} Glide */

/**
 * Gives the function that redraws a table so that every card glides from where it lay.
 * @param {HTMLElement} table
 */
export function makeGlide(table) {
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {Map<string, Glide>} */
  const underWay = new Map();
  let isDue = false;
  let lastSetOff = Number.NEGATIVE_INFINITY;

  /** @param {Journey[]} journeys */
  function setOff(journeys) {
    if (journeys.length === 0) return;
    // The cards keep up with a reader who taps quickly.
    const pace = performance.now() - lastSetOff;
    const duration = pace < DURATION ? Math.max(SHORTEST, pace / 2) : DURATION;
    lastSetOff = performance.now();
    const cards = cardsOn(table);
    for (const journey of journeys) {
      const { card: name, index, origin } = journey;
      const earlier = underWay.get(origin);
      underWay.delete(origin);
      const card = cards[index];
      const glide = launch(card, earlier ? takeOver(earlier, journey) : journey, duration);
      underWay.set(name, glide);
      glide.animation.onfinish = () => {
        card.removeAttribute("data-flying");
        if (underWay.get(name) === glide) underWay.delete(name);
      };
    }
  }

  /**
   * @param {() => void} redraw
   * @param {Journey[]} [journeys] They are measured, unless they are known already.
   */
  return (redraw, journeys) => {
    if (stillness.matches || isDue) return redraw();
    if (journeys) {
      redraw();
      return setOff(journeys);
    }
    const before = placesOn(table);
    redraw();
    if (before.size === 0) return;
    isDue = true;
    // By then the rest of the widget has changed too, so the page is laid out only once.
    queueMicrotask(() => {
      isDue = false;
      setOff(journeysBetween(before, placesOn(table)));
    });
  };
}

/**
 * @param {HTMLElement} card
 * @param {Start} start
 * @param {number} duration
 * @returns {Glide}
 */
function launch(card, { offset, flies }, duration) {
  // An animated z-index would keep the main thread busy in every frame.
  card.toggleAttribute("data-flying", flies);
  const start = `translate(${offset.left}px, ${offset.top}px) scale(${offset.scale})`;
  return { offset, flies, animation: card.animate({ transform: [start, "none"] }, { duration, easing: EASING }) };
}

/**
 * A card that has not arrived yet goes on from where it is.
 * @param {Glide} earlier
 * @param {Start} start
 */
function takeOver(earlier, { offset, flies }) {
  const toGo = 1 - (earlier.animation.effect?.getComputedTiming().progress ?? 1);
  earlier.animation.cancel();
  const left = offset.left + earlier.offset.left * toGo;
  const top = offset.top + earlier.offset.top * toGo;
  const scale = offset.scale * (1 + (earlier.offset.scale - 1) * toGo);
  return { offset: { left, top, scale }, flies: flies || earlier.flies };
}
