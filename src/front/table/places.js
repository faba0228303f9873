/**
 * @typedef {{index: number, left: number, top: number, width: number, height: number}} Place
 * @typedef {{left: number, top: number, scale: number}} Offset Where a card is drawn, relative to its place.
 * @typedef {{card: string, index: number, origin: string, offset: Offset, flies: boolean}} Journey
 *   `index` counts the table's cards, `origin` is the card's name before, and `flies` means over other cards.
 */

/** @param {HTMLElement} table */
export const cardsOn = (table) => /** @type {NodeListOf<HTMLElement>} */ (table.querySelectorAll("[data-card]"));

/**
 * Where each card belongs, whether it is still gliding there or the projector magnifies it.
 * @param {HTMLElement} table
 * @returns {Map<string, Place>}
 */
export function placesOn(table) {
  const places = new Map();
  for (const [index, card] of cardsOn(table).entries()) {
    const place = { index, left: 0, top: 0, width: card.offsetWidth, height: card.offsetHeight };
    for (let box = card; box && box !== table; box = /** @type {HTMLElement} */ (box.offsetParent)) {
      place.left += box.offsetLeft;
      place.top += box.offsetTop;
    }
    places.set(card.getAttribute("data-card"), place);
  }
  return places;
}

/**
 * @param {Map<string, Place>} before
 * @param {Map<string, Place>} after
 * @returns {Journey[]}
 */
export function journeysBetween(before, after) {
  const gone = [...before.keys()].filter((card) => !after.has(card));
  return [...after].flatMap(([card, to]) => {
    const origin = before.has(card) ? card : takeOrigin(gone, card);
    const from = before.get(origin);
    if (!from || to.width === 0) return [];
    const offset = { left: from.left - to.left, top: from.top - to.top, scale: from.width / to.width };
    if (Math.abs(offset.left) + Math.abs(offset.top) <= 1) return [];
    return { card, index: to.index, origin, offset, flies: Math.abs(offset.top) > to.height / 4 };
  });
}

/**
 * A card that was not on show came from a face-down one that has gone, and the other way round.
 * @param {string[]} gone
 * @param {string} card
 */
function takeOrigin(gone, card) {
  const index = gone.findIndex((other) => other.startsWith("back") || card.startsWith("back"));
  return index < 0 ? "" : gone.splice(index, 1)[0];
}
