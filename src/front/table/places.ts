export type Place = { left: number; top: number; width: number; height: number };
/** Where a card is drawn, relative to its place. */
export type Offset = { left: number; top: number; scale: number };
/** `origin` is the card's name before, and `flies` means over other cards. */
export type Journey = { card: string; origin: string; offset: Offset; flies: boolean };

/** Where each card belongs, whether it is still gliding there or the projector magnifies it. */
export function placesOn(table: HTMLElement) {
  const places = new Map<string, Place>();
  for (const card of table.querySelectorAll<HTMLElement>("[data-card]")) {
    const place = { left: 0, top: 0, width: card.offsetWidth, height: card.offsetHeight };
    for (let box = card; box && box !== table; box = box.offsetParent as HTMLElement) {
      place.left += box.offsetLeft;
      place.top += box.offsetTop;
    }
    places.set(card.dataset.card ?? "", place);
  }
  return places;
}

export function journeysBetween(before: Map<string, Place>, after: Map<string, Place>): Journey[] {
  const gone = [...before.keys()].filter((card) => !after.has(card));
  return [...after].flatMap(([card, to]) => {
    const origin = before.has(card) ? card : takeOrigin(gone, card);
    const from = before.get(origin);
    if (!from || to.width === 0) return [];
    const offset = { left: from.left - to.left, top: from.top - to.top, scale: from.width / to.width };
    if (Math.abs(offset.left) + Math.abs(offset.top) <= 1) return [];
    return { card, origin, offset, flies: Math.abs(offset.top) > to.height / 4 };
  });
}

/** A card that was not on show came from a face-down one that has gone, and the other way round. */
function takeOrigin(gone: string[], card: string) {
  const index = gone.findIndex((other) => other.startsWith("back") || card.startsWith("back"));
  return index < 0 ? "" : gone.splice(index, 1)[0];
}
