import { h } from "../ui/dom.js";
import { makeRehearsal } from "./ahead.js";
import { makeGlide } from "./glide.js";
import { makeNote } from "./note.js";
import { makePlanner } from "./sketch.js";
import { press } from "./slots.js";
import { drawTable } from "./table.js";
import { withCardsWaiting } from "./waiting.js";

/** @import {Journey} from "./places.js" */
/** @import {Kit, Layout, Marks, Seat, Table} from "../ui/types.js" */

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
  const plan = makePlanner(cloth);
  const rehearse = makeRehearsal(cloth);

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

  /** @type {Layout | undefined} */
  let shown;
  /** @type {Marks} */
  let shownMarks = {};
  /** @type {Map<Layout, {redraw: () => void, journeys: Journey[]}>} */
  const prepared = new Map();
  // At another size, the cards would make other journeys.
  new ResizeObserver(() => prepared.clear()).observe(cloth);

  /** @param {() => void} redraw */
  function carryOut(redraw) {
    prepared.clear();
    redraw();
    // Some browsers leave the focus for a moment on a card that has stopped being a button, and then drop it.
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.matches(".k-slot:not([tabindex])")) focused.blur();
  }

  /** @param {Marks} marks */
  function mark(marks) {
    shownMarks = marks;
    if (shown) carryOut(plan(drawTable(kit, shown, taps, marks)));
  }

  /**
   * @param {Layout} layout
   * @param {Marks} [marks]
   */
  function draw(layout, marks) {
    note.hide();
    shown = layout;
    shownMarks = {};
    const ready = marks ? undefined : prepared.get(layout);
    glide(() => (ready ? carryOut(ready.redraw) : mark(marks ?? {})), ready?.journeys);
  }

  const unmarked = (/** @type {Layout} */ layout) => drawTable(kit, layout, taps, {});

  /**
   * Does as much as it can of drawing this very layout, in case that is drawn next and without marks.
   * @param {Layout} layout
   */
  function prepare(layout) {
    const stocked = shown && withCardsWaiting(drawTable(kit, shown, taps, shownMarks), unmarked(layout));
    if (stocked) {
      plan(stocked)();
      // That has made the earlier plans void.
      for (const [other, ready] of prepared) ready.redraw = plan(unmarked(other));
    }
    prepared.set(layout, { journeys: rehearse(unmarked(layout)), redraw: plan(unmarked(layout)) });
  }

  cloth.addEventListener("keydown", press);
  cloth.addEventListener("keyup", press);
  return { element: h("div", { class: "k-felt" }, cloth, note.element), note, draw, mark, prepare };
}
