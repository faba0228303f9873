import { fill, h } from "./dom.js";
import { gliding } from "./glide.js";
import { makeNote } from "./note.js";
import { drawTable, handRoom } from "./table.js";

/** @import {Kit, Seat, Table} from "./types.js" */

/** @param {Table[]} tables */
export function largestHandOn(tables) {
  return Math.max(1, ...tables.flatMap(({ seats }) => seats.flatMap((seat) => [seat.hand.length, seat.front.length])));
}

/**
 * The table, which answers taps on refused cards and on speech bubbles by itself.
 * @param {Kit} kit
 * @param {string} game
 * @param {(card: string, seat: Seat, far: boolean) => void} onPlayable
 */
export function makeFelt(kit, game, onPlayable) {
  const note = makeNote(kit);
  const cloth = h("div", { class: "k-table" });

  /** @type {import("./table.js").Taps} */
  const taps = {
    card({ card = "", why }, seat, far) {
      if (why) note.show(far, h("p", {}, why.text), kit.link(`${game}/rules.html#${why.rule}`, "rule"));
      else onPlayable(card, seat, far);
    },
    bubble({ said, meaning, sound, term }, far) {
      note.show(
        far,
        h("p", {}, h("strong", { lang: "de" }, said), " ", meaning),
        h("p", { class: "k-sound" }, kit.say("sound", { sound })),
        kit.link(`glossary.html#term-${term}`, "glossary"),
      );
    },
  };

  /**
   * @param {Table} table
   * @param {number} nearest
   * @param {number} largestHand
   */
  function draw(table, nearest, largestHand) {
    note.hide();
    gliding(cloth, () => {
      cloth.setAttribute("style", handRoom(largestHand));
      cloth.dataset.hand = largestHand <= 4 ? "short" : largestHand > 8 && largestHand <= 12 ? "long" : "plain";
      cloth.dataset.largest = String(largestHand);
      cloth.dataset.seats = String(table.seats.length);
      cloth.toggleAttribute("data-crowded", table.seats.length > 4);
      fill(cloth, ...drawTable(kit, table, nearest, taps));
    });
  }

  return { element: h("div", { class: "k-felt" }, cloth, note.element), note, draw };
}
