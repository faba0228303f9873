import { render } from "preact";
import { h } from "./dom.js";
import { makeGlide } from "./glide.js";
import { makeNote } from "./note.js";
import { drawTable, shapeOf } from "./table.js";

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
    // Some browsers leave the focus for a moment on a card that has stopped being a button, and then drop it.
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.matches(".k-slot:not([tabindex])")) focused.blur();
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
    for (const [name, value] of Object.entries(shapeOf(table, largestHand))) {
      if (typeof value === "boolean") cloth.toggleAttribute(name, value);
      else if (cloth.getAttribute(name) !== value) cloth.setAttribute(name, value);
    }
    mark(marks);
  }

  return { element: h("div", { class: "k-felt" }, cloth, note.element), note, draw, mark };
}
