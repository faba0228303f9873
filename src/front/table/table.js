import { sketch } from "./sketch.js";
import { drawSign, drawSlots } from "./slots.js";

/** @import {Bubble, Kit, Layout, Marks, Pile, Row, Seat, Slot, Table, Tile} from "../ui/types.js" */

/**
 * @typedef {object} Taps `far` tells whether the seat is on the far side of the table.
 * @property {(slot: Slot, seat: Seat, far: boolean) => void} card
 * @property {(bubble: Bubble, far: boolean) => void} bubble
 */

// Eight cards of 44 px fill a phone. A wide table overlaps its cards, as a hand does.
const MOST_IN_A_TIER = { narrow: 8, wide: 12 };

/**
 * The style that keeps room for the largest hand, so that nothing jumps as hands shrink.
 * @param {number} largestHand
 */
function handRoom(largestHand) {
  return Object.entries(MOST_IN_A_TIER)
    .map(([screen, most]) => {
      const tiers = Math.ceil(largestHand / most);
      return `--k-${screen}-tiers:${tiers};--k-${screen}-columns:${Math.ceil(largestHand / tiers)}`;
    })
    .join(";");
}

/**
 * The table's attributes. Styles could find some of this out with :has(), but every step would then be slow.
 * @param {Table} table
 * @param {number} largestHand
 */
function shapeOf({ seats, rows, piles }, largestHand) {
  return {
    class: "k-table",
    style: handRoom(largestHand),
    "data-hand": largestHand <= 4 ? "short" : largestHand > 8 && largestHand <= 12 ? "long" : "plain",
    "data-largest": String(largestHand),
    "data-seats": String(seats.length),
    "data-crowded": seats.length > 4,
    "data-far": seats.length > 1,
    "data-front": seats.some(({ front }) => front.length > 0),
    "data-rows": rows.length > 0,
    "data-long-rows": rows.some(({ slots }) => slots.length > 8),
    "data-places": rows.some(({ slots }) => slots.some(({ card, place }) => place && !card)),
    "data-piles": String(Math.min(piles.length, 3)),
  };
}

/**
 * Seats go clockwise round the middle, starting with `nearest` at the bottom.
 * @param {Kit} kit
 * @param {Layout} layout
 * @param {Taps} taps
 * @param {Marks} marks
 */
export function drawTable(kit, { table, nearest, largestHand }, taps, marks) {
  const count = table.seats.length;
  // Seats share a row in pairs, so the near side never has more than two.
  const farSeats = count > 1 ? Math.max(Math.ceil(count / 2), count - 2) : 0;
  const seats = table.seats.map((_, index) => {
    const number = (nearest + 1 + index) % count;
    return drawSeat(
      kit,
      marks,
      table.seats[number],
      { number, far: index < farSeats, nearest: number === nearest },
      taps,
    );
  });
  const middle = sketch(
    "div",
    { class: "k-middle" },
    group(
      "k-tiles",
      table.tiles.map((tile) => drawTile(kit, tile)),
    ),
    group(
      "k-rows",
      table.rows.map((row) => drawRow(kit, marks, row)),
    ),
    group(
      "k-piles",
      table.piles.map((pile, index) => drawPile(kit, marks, pile, index)),
    ),
  );
  const [far, near] = [group("k-side", seats.slice(0, farSeats)), group("k-side k-near", seats.slice(farSeats))];
  return sketch("div", shapeOf(table, largestHand), far, middle, near);
}

/**
 * @param {string} name
 * @param {import("./sketch.js").Child[]} members
 */
function group(name, members) {
  return members.length > 0 && sketch("div", { class: name }, ...members);
}

/**
 * @param {Kit} kit
 * @param {Marks} marks
 * @param {Seat} seat
 * @param {{number: number, far: boolean, nearest: boolean}} where
 * @param {Taps} taps
 */
function drawSeat(kit, marks, seat, { number, far, nearest }, taps) {
  const { name, bubble } = seat;
  const onTap = seat.tappable ? (/** @type {Slot} */ slot) => taps.card(slot, seat, far) : undefined;
  const plate = sketch(
    "div",
    { class: "k-plate" },
    sketch("strong", { class: "k-name" }, name),
    seat.on_turn && sketch("span", { class: "k-unseen" }, kit.say("on-turn", { name })),
    ...seat.notes.map((note) => sketch("span", { class: "k-seat-note" }, note)),
    bubble && drawBubble(kit, bubble, () => taps.bubble(bubble, far)),
  );
  return sketch(
    "div",
    {
      class: nearest ? "k-seat k-nearest" : "k-seat",
      "data-on-turn": seat.on_turn,
      "data-front": seat.front.length > 0,
      "data-calls": Boolean(bubble),
      "data-seat": number,
    },
    plate,
    sketch(
      "div",
      {
        class: "k-hand",
        style: `--k-held:${Math.max(2, seat.hand.length)}`,
        role: "group",
        "aria-label": kit.say("hand", { name }),
      },
      ...drawSlots(kit, marks, seat.hand, `hand ${number}`, onTap),
    ),
    seat.front.length > 0 &&
      sketch(
        "div",
        {
          class: "k-front",
          "data-label": seat.front.some(({ card }) => card) ? undefined : kit.say("played-here"),
          role: "group",
          "aria-label": kit.say("played", { name }),
        },
        ...drawSlots(kit, marks, seat.front, `front ${number}`),
      ),
  );
}

/**
 * In a quiz, a bubble comes without its meaning.
 * @param {Kit} kit
 * @param {Bubble} bubble
 * @param {() => void} explain
 */
function drawBubble(kit, { said, meaning }, explain) {
  const words = sketch("span", { lang: "de" }, `${said}!`);
  const bubble = { key: said, class: "k-bubble" }; // a new call is a new bubble, and pops up
  if (!meaning) return sketch("span", bubble, words);
  return sketch(
    "button",
    { ...bubble, type: "button", "aria-label": kit.say("bubble", { said }), onclick: explain },
    words,
  );
}

/**
 * @param {Kit} kit
 * @param {Tile} tile
 */
function drawTile(kit, tile) {
  return sketch(
    "div",
    { class: "k-tile", "data-tone": tile.tone },
    sketch("strong", {}, tile.sign && drawSign(kit, tile.sign), tile.label),
    sketch("span", {}, tile.value),
    tile.note && sketch("small", {}, tile.note),
  );
}

/**
 * @param {Kit} kit
 * @param {Marks} marks
 * @param {Row} row
 */
function drawRow(kit, marks, row) {
  const slots = drawSlots(kit, marks, row.slots, row.sign);
  return sketch("div", { class: "k-row", role: "group", "aria-label": row.label }, drawSign(kit, row.sign), ...slots);
}

/**
 * @param {Kit} kit
 * @param {Marks} marks
 * @param {Pile} pile
 * @param {number} index
 */
function drawPile(kit, marks, pile, index) {
  return sketch(
    "div",
    {
      class: "k-pile",
      "data-style": pile.style,
      "data-count": Math.min(pile.slots.length, 4),
      style: `--k-count:${pile.slots.length}`,
    },
    sketch("span", { class: "k-pile-label" }, pile.label),
    sketch(
      "div",
      { class: "k-pile-cards", "aria-hidden": pile.style === "stack" && "true" },
      ...drawSlots(kit, marks, pile.slots, `pile ${index}`),
    ),
  );
}
