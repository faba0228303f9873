// A loose table, such as an exercise's, has no plan: its parts follow each other, and it is as tall as they need.

import type { Table } from "../engine/wire.ts";
import { flag } from "../ui/kit.tsx";

// Eight cards of 44 px fill a phone. A wide table overlaps its cards, as a hand does.
const MOST_IN_A_TIER = { narrow: 8, wide: 12 };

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
export function shapeOf({ rows, piles }: Table, largestHand: number) {
  return {
    class: "k-table k-loose",
    style: handRoom(largestHand),
    "data-hand": largestHand <= 4 ? "short" : largestHand > 8 ? "long" : "plain",
    "data-long-rows": flag(rows.some(({ slots }) => slots.length > 8)),
    "data-places": flag(rows.some(({ slots }) => slots.some(({ card, place }) => place && !card))),
    "data-piles": Math.min(piles.length, 3),
  };
}
