const TIMING = { duration: 380, easing: "cubic-bezier(.3, .1, .2, 1)" };

/** @typedef {ReturnType<typeof placesOn>} Places */

/**
 * Gives the function to call before each redraw. Every card then glides from where it lay.
 * @param {HTMLElement} table
 */
export function makeGlide(table) {
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {Animation[]} */
  let running = [];
  let isDue = false;
  return () => {
    if (stillness.matches || isDue) return;
    const before = placesOn(table);
    for (const glide of running) glide.cancel();
    isDue = true;
    // By then the rest of the widget has changed too, so the page is laid out only once.
    queueMicrotask(() => {
      isDue = false;
      running = glideFrom(before, table);
    });
  };
}

/**
 * @param {Places} before
 * @param {HTMLElement} table
 */
function glideFrom(before, table) {
  if (before.size === 0) return [];
  const after = placesOn(table);
  const zoom = table.getBoundingClientRect().width / table.offsetWidth; // on a projector
  const gone = [...before.keys()].filter((key) => !after.has(key));
  return [...after].flatMap(([key, { card, place }]) => {
    const origin = before.get(before.has(key) ? key : takeOrigin(gone, key))?.place;
    if (!origin || place.width === 0) return [];
    const [dx, dy] = [(origin.left - place.left) / zoom, (origin.top - place.top) / zoom];
    if (Math.abs(dx) + Math.abs(dy) < 1) return [];
    const start = `translate(${dx}px, ${dy}px) scale(${origin.width / place.width})`;
    const glide = card.animate({ transform: [start, "none"] }, TIMING);
    // Apart from the glide, which can then run off the main thread.
    return Math.abs(dy) > place.height / 4 ? [glide, card.animate({ zIndex: [3, 3] }, TIMING)] : glide;
  });
}

/**
 * A card that was not on show came from a face-down one that has gone, and the other way round.
 * @param {string[]} gone
 * @param {string} key
 */
function takeOrigin(gone, key) {
  const index = gone.findIndex((other) => other.startsWith("back") || key.startsWith("back"));
  return index < 0 ? "" : gone.splice(index, 1)[0];
}

/** @param {HTMLElement} table */
function placesOn(table) {
  const cards = [...table.querySelectorAll("[data-card]")];
  return new Map(
    cards.map((card) => [card.getAttribute("data-card") ?? "", { card, place: card.getBoundingClientRect() }]),
  );
}
