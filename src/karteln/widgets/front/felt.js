import { render } from "preact";
import { h } from "./dom.js";
import { makeGlide } from "./glide.js";
import { makeNote } from "./note.js";
import { drawTable, handRoom } from "./table.js";

/** @import {Kit, Marks, Seat, Table} from "./types.js" */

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
  const glide = makeGlide(cloth);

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

  /** @type {{table: Table, nearest: number} | undefined} */
  let shown;

  /**
   * Preact touches only what has changed. Laying out and painting a whole table is too slow on an old tablet.
   * @param {Marks} marks
   */
  function mark(marks) {
    if (shown) render(drawTable(kit, shown.table, shown.nearest, taps, marks), cloth);
  }

  /**
   * @param {Table} table
   * @param {number} nearest
   * @param {number} largestHand
   * @param {Marks} marks
   */
  function draw(table, nearest, largestHand, marks = {}) {
    note.hide();
    shown = { table, nearest };
    glide();
    cloth.setAttribute("style", handRoom(largestHand));
    cloth.dataset.hand = largestHand <= 4 ? "short" : largestHand > 8 && largestHand <= 12 ? "long" : "plain";
    cloth.dataset.largest = String(largestHand);
    cloth.dataset.seats = String(table.seats.length);
    cloth.toggleAttribute("data-crowded", table.seats.length > 4);
    mark(marks);
  }

  return { element: h("div", { class: "k-felt" }, cloth, note.element), note, draw, mark };
}
