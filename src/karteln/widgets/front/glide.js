const TIMING = { duration: 380, easing: "cubic-bezier(.3, .1, .2, 1)" };

/** @typedef {ReturnType<typeof placesOn>} Places */

/**
 * Gives the function to call before each redraw. Every card then glides from where it lay.
 * @param {HTMLElement} table
 */
export function makeGlide(table) {
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {(() => void)[]} */
  let landings = [];
  let isDue = false;
  return () => {
    if (stillness.matches || isDue) return;
    const before = placesOn(table);
    for (const land of landings) land();
    isDue = true;
    // By then the rest of the widget has changed too, so the page is laid out only once.
    queueMicrotask(() => {
      isDue = false;
      landings = glideFrom(before, table);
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
    return launch(card, start, Math.abs(dy) > place.height / 4);
  });
}

/**
 * Gives the function that ends the glide early.
 * @param {Element} card
 * @param {string} start A transform.
 * @param {boolean} flies Whether it passes over other cards.
 */
function launch(card, start, flies) {
  // An animated z-index would keep the main thread busy in every frame.
  card.toggleAttribute("data-flying", flies);
  const glide = card.animate({ transform: [start, "none"] }, TIMING);
  const land = () => {
    glide.onfinish = null;
    glide.cancel();
    card.removeAttribute("data-flying");
  };
  glide.onfinish = land;
  return land;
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
