// A class's tournament. It knows the children only by their ids, so their names go when the class does.

import * as v from "valibot";
import { declare, type Stores } from "./kept.ts";

export const TOURNAMENT = "karteln.tournament.";

/** Stands for the class in a tournament without one. There a child's id is her number. */
export const NO_CLASS = "numbers";

const index = v.pipe(v.number(), v.integer(), v.minValue(0));

const table = v.pipe(
  v.object({
    // The children at each hand: one, two who share it, or none where an adult plays.
    hands: v.array(v.array(v.string())),
    // The hands in the order in which they finished. Those that are level are in one group.
    places: v.array(v.array(index)),
  }),
  v.check(({ hands, places }) =>
    places.flat().every((hand, at, all) => hand < hands.length && all.indexOf(hand) === at),
  ),
);
export type CardTable = v.InferOutput<typeof table>;

// In milliseconds. `left` is as of `since`, the moment at which a running timer was started.
const timer = v.object({ length: v.pipe(index, v.minValue(1)), left: v.number(), since: v.optional(v.number()) });
export type Timer = v.InferOutput<typeof timer>;

const tournament = v.pipe(
  v.object({
    format: v.literal(1),
    changed: v.number(),
    game: v.string(),
    present: v.array(v.string()),
    rounds: v.array(v.array(table)),
    round: index,
    timer,
    shown: v.picklist(["seating", "top", "all"]),
  }),
  v.check(({ round, rounds }) => round < rounds.length),
);
export type Tournament = v.InferOutput<typeof tournament>;

export const tournamentStore = ({ area }: Stores, classId: string) => declare(area, TOURNAMENT + classId, tournament);

/** Of these classes, the one whose tournament was touched last. */
export function lastPlaying(stores: Stores, classIds: string[]): string | undefined {
  const changed = (id: string) => tournamentStore(stores, id).get()?.changed ?? 0;
  return classIds.filter(changed).sort((a, b) => changed(b) - changed(a))[0];
}

/** A class has one tournament, so the later of the two goes on. If that is the backup's, the device's is put aside. */
export function restoreTournament(stores: Stores, classId: string, saved: Tournament) {
  const store = tournamentStore(stores, classId);
  const here = store.get();
  if (here && here.changed >= saved.changed) return true;
  if (store.trouble() === "newer") return stores.area.setAside(store.key, JSON.stringify(saved));
  if (here && !stores.area.setAside(store.key, JSON.stringify(here))) return false;
  store.set(saved);
  return !store.trouble();
}
