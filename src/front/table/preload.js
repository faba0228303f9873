import { h } from "../ui/dom.js";

/** @import {Kit, Table} from "../ui/types.js" */

/** @type {CanvasRenderingContext2D | null} */
let scrap = null;

/**
 * Fetches every picture on these tables, so that no later step has to wait for one.
 * The browser keeps them ready for as long as the result is kept.
 * @param {Kit} kit
 * @param {Table[]} tables
 */
export function preloadArt(kit, tables) {
  const subjects = tables.flatMap(({ seats, piles, tiles }) => [
    ...seats.flatMap(({ hand }) => hand.map(({ card }) => card)),
    ...piles.flatMap(({ slots }) => slots.map(({ card }) => card)),
    ...tiles.map(({ sign }) => sign),
  ]);
  return [...new Set(subjects)].flatMap((subject) => {
    if (!subject) return [];
    const picture = h("img", { fetchpriority: "low", src: kit.art(subject) });
    picture.addEventListener("load", () => globalThis.requestIdleCallback?.(() => layOut(picture)));
    return picture;
  });
}

/**
 * A browser lays a drawing out when it is first drawn, be it on a canvas that nobody sees.
 * @param {HTMLImageElement} picture
 */
function layOut(picture) {
  scrap ??= h("canvas", { width: 1, height: 1 }).getContext("2d");
  scrap?.drawImage(picture, 0, 0);
}
