import type { Table } from "../engine/wire.ts";
import { flag } from "../ui/kit.tsx";

// Eight cards of 44 px fill a phone. A wide table overlaps its cards, as a hand does.
const MOST_IN_A_TIER = { narrow: 8, wide: 12 };

export function largestHandOn(tables: Table[]) {
  return Math.max(1, ...tables.flatMap(({ seats }) => seats.flatMap((seat) => [seat.hand.length, seat.front.length])));
}

/** The style that keeps room for the largest hand, so that nothing jumps as hands shrink. */
function handRoom(largestHand: number) {
  const sizes = Object.entries(MOST_IN_A_TIER).flatMap(([screen, most]) => {
    const tiers = Math.ceil(largestHand / most);
    return [
      [`--k-${screen}-tiers`, tiers],
      [`--k-${screen}-columns`, Math.ceil(largestHand / tiers)],
    ];
  });
  return Object.fromEntries(sizes) as Record<string, number>;
}

/** The table's attributes. Styles could find some of this out with :has(), but every step would then be slow. */
export function shapeOf({ seats, rows, piles }: Table, largestHand: number) {
  return {
    style: handRoom(largestHand),
    "data-hand": largestHand <= 4 ? "short" : largestHand > 8 && largestHand <= 12 ? "long" : "plain",
    "data-largest": largestHand,
    "data-seats": seats.length,
    "data-crowded": flag(seats.length > 4),
    "data-far": flag(seats.length > 1),
    "data-front": flag(seats.some(({ front }) => front.length > 0)),
    "data-rows": flag(rows.length > 0),
    "data-long-rows": flag(rows.some(({ slots }) => slots.length > 8)),
    "data-places": flag(rows.some(({ slots }) => slots.some(({ card, place }) => place && !card))),
    "data-piles": Math.min(piles.length, 3),
  };
}

/** Seats go clockwise round the middle, with `nearest` last. They share a row in pairs, so at most two are near. */
export function sidesOf(count: number, nearest: number) {
  const seats = Array.from({ length: count }, (_, index) => (nearest + 1 + index) % count);
  const far = count > 1 ? Math.max(Math.ceil(count / 2), count - 2) : 0;
  return { far: seats.slice(0, far), near: seats.slice(far) };
}
