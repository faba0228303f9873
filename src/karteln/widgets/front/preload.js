import { h } from "./dom.js";

/** @import {Kit, Table} from "./types.js" */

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
  return [...new Set(subjects)].flatMap((subject) =>
    subject ? h("img", { fetchpriority: "low", src: kit.art(subject) }) : [],
  );
}
