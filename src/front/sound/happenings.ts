// What there is to hear on a table, from its data alone.

import type { Bubble, Slot, Table } from "../engine/wire.ts";
import type { Effect } from "./effects.ts";

const slotsOn = ({ seats, rows, piles }: Table): Slot[] => [
  ...seats.flatMap(({ hand, front }) => [...hand, ...front]),
  ...[...rows, ...piles].flatMap(({ slots }) => slots),
];

const held = ({ seats }: Table) => seats.flatMap(({ hand }) => hand).length;
const winners = (table: Table) => slotsOn(table).flatMap(({ card, mark }) => (mark === "winning" ? [card] : []));

/** A step back, a new deal and another player's eyes make no sound. */
export function effectBetween(before: Table, after: Table): Effect | undefined {
  if (held(after) >= held(before)) return undefined;
  return winners(after).some((card) => !winners(before).includes(card)) ? "trick" : "card";
}

export function newBubbles(before: Table | undefined, after: Table): Bubble[] {
  return after.seats.flatMap(({ bubble }, seat) =>
    bubble && bubble.said !== before?.seats[seat]?.bubble?.said ? [bubble] : [],
  );
}

/** Its face is up, and no sticker covers its corner. */
export const isPlainToSee = (table: Table, card: string) =>
  card !== "back" && slotsOn(table).some((slot) => slot.card === card && slot.mark !== "masked");
