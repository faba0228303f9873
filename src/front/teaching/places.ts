// A table's result: the order in which its hands finished.

import type { CardTable } from "../storage/tournaments.ts";

export const isFinished = ({ hands, places }: CardTable) => places.flat().length === hands.length;

/** A table that all its children have left needs no result. */
export const isOpen = (table: CardTable) => !isFinished(table) && table.hands.flat().length > 0;

/** How many hands are ahead of this one, and how many others are level with it. */
export function placeOf({ places }: CardTable, hand: number) {
  const group = places.findIndex((hands) => hands.includes(hand));
  if (group < 0) return undefined;
  return { ahead: places.slice(0, group).flat().length, level: places[group].length - 1 };
}

/** Gives this hand the next place. The last one needs no tap. */
export function withNext(table: CardTable, hand: number): CardTable {
  if (placeOf(table, hand)) return table;
  const rest = [...table.hands.keys()].filter((other) => other !== hand && !placeOf(table, other));
  return { ...table, places: [...table.places, [hand], ...(rest.length === 1 ? [rest] : [])] };
}

export const isLevelWithPrevious = ({ places }: CardTable, hand: number) =>
  places.some((hands) => hands.indexOf(hand) > 0);

/** Makes a hand level with the one before it, or parts the two again. */
export function withLevelSwitched(table: CardTable, switched: number): CardTable {
  const places: number[][] = [];
  for (const hand of table.places.flat()) {
    const isLevel = isLevelWithPrevious(table, hand) !== (hand === switched);
    if (isLevel && places.length > 0) places[places.length - 1].push(hand);
    else places.push([hand]);
  }
  return { ...table, places };
}

export const allLevel = (table: CardTable): CardTable => ({ ...table, places: [[...table.hands.keys()]] });
export const cleared = (table: CardTable): CardTable => ({ ...table, places: [] });
