import type { PlannerPage } from "../engine/wire.ts";
import type { Tournament } from "../storage/tournaments.ts";
import { isFinished, isOpen, placeOf } from "./places.ts";
import { hasResult } from "./tournament.ts";

const TOP_PLACES = 3;

export interface Standing {
  id: string;
  stars: number;
  place: number;
}

/** Those of `ids` who have played, the best first. Equal stars share a place. */
export function standingsOf({ rounds, round }: Tournament, starsFor: PlannerPage["stars"], ids: string[]): Standing[] {
  const totals = new Map<string, number>();
  const tables = rounds.flatMap((tables, at) => (at <= round ? tables : tables.filter(isFinished)));
  for (const table of tables) {
    for (const [hand, children] of table.hands.entries()) {
      const place = isFinished(table) && placeOf(table, hand);
      const stars = place ? (starsFor[table.hands.length]?.[place.ahead]?.[place.level] ?? 0) : 0;
      for (const id of children) totals.set(id, (totals.get(id) ?? 0) + stars);
    }
  }
  const scores = ids.filter((id) => totals.has(id)).map((id) => ({ id, stars: totals.get(id) ?? 0 }));
  return scores
    .map((own) => ({ ...own, place: 1 + scores.filter(({ stars }) => stars > own.stars).length }))
    .sort((a, b) => a.place - b.place);
}

/** The first three places, as far as they leave out two children, and after the winners half of all: so nobody is seen to be last. */
export function topOf(standings: Standing[]) {
  return standings.filter(({ place }) => {
    const behind = standings.filter((other) => other.place > place).length;
    return place <= TOP_PLACES && behind >= 2 && (place === 1 || behind >= standings.length / 2);
  });
}

/** Who has a place on her certificate: the top ones, and a winner whom the screen cannot show without showing the last. */
export function placedOf(standings: Standing[]) {
  const winners = standings.filter(({ place }) => place === 1);
  const top = topOf(standings);
  return top.length > 0 || winners.length === standings.length ? top : winners;
}

/** The tables, counted from 1, that still owe the result of a round that is over or being entered. */
export const missingResults = ({ rounds, round }: Tournament) =>
  rounds.flatMap((tables, at) =>
    at < round || tables.some(hasResult)
      ? tables.flatMap((table, index) => (isOpen(table) ? [{ round: at + 1, table: index + 1 }] : []))
      : [],
  );
