const TIMING = { duration: 380, easing: "cubic-bezier(.3, .1, .2, 1)" };

/**
 * Redraws the table, and lets each card glide from where it lay before.
 * @param {HTMLElement} table
 * @param {() => void} redraw
 */
export function gliding(table, redraw) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return redraw();
  const before = placesOn(table);
  redraw();
  const after = placesOn(table);
  const zoom = table.getBoundingClientRect().width / table.offsetWidth; // on a projector
  const gone = [...before.keys()].filter((key) => !after.has(key));
  for (const [key, { card, place }] of after) {
    const origin = before.get(before.has(key) ? key : takeOrigin(gone, key))?.place;
    if (!origin || place.width === 0) continue;
    const [dx, dy] = [(origin.left - place.left) / zoom, (origin.top - place.top) / zoom];
    if (Math.abs(dx) + Math.abs(dy) < 1) continue;
    const zIndex = Math.abs(dy) > place.height / 4 ? 3 : "auto";
    const start = `translate(${dx}px, ${dy}px) scale(${origin.width / place.width})`;
    card.animate({ transform: [start, "none"], zIndex: [zIndex, zIndex] }, TIMING);
  }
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
