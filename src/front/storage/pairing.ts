// Which child of a backup is which child of this device. Many tablets have a fox, so an animal proves nothing.

import { ANIMALS } from "../engine/wire.ts";
import { type Child, childrenOn, keysOf, makeRoom, placesOn } from "./children.ts";
import type { Stores } from "./kept.ts";
import { FIRST } from "./owners.ts";
import { nameFor, newId } from "./store.ts";

/** For each place in the backup, the place on this device, or undefined for a child who is new here. */
type Pairs = Map<string, string | undefined>;

/** Two who may be one child. Only a person can tell. */
export type Doubt = { saved: Child; here: Child };

/** The one reader of a device on which nobody has picked an animal, as in every backup from before there were any. */
const isNameless = (stores: Stores, place: string) =>
  place === FIRST && stores.area.textOf(stores.of(FIRST).animal.key) === null;

/** A first child without ids is known by what she has, so that the same file never brings her twice. */
function idsOf(stores: Stores, place: string) {
  const texts = () => keysOf(stores, place).map(stores.area.textOf);
  return stores.of(place).animal.get()?.ids ?? [place || nameFor(texts().join())];
}

export function findAgain(stores: Stores, saved: Stores, from: string, taken: unknown[] = []) {
  const ids = idsOf(saved, from);
  return placesOn(stores).find(
    (place) => !taken.includes(place) && idsOf(stores, place).some((id) => ids.includes(id)),
  );
}

/** Pairs those about whom there is no doubt. Where nobody has played yet, the backup's eldest becomes the first child. */
export function pairUp(stores: Stores, saved: Stores): Pairs {
  const pairs: Pairs = new Map();
  const arrivals = placesOn(saved).filter((place) => keysOf(saved, place).length > 0);
  for (const from of arrivals) pairs.set(from, findAgain(stores, saved, from, [...pairs.values()]));
  const isUnused =
    placesOn(stores).every((place) => isNameless(stores, place)) &&
    keysOf(stores, FIRST).every((key) => key === stores.of(FIRST).settings.key);
  if (isUnused && arrivals.length > 0 && ![...pairs.values()].includes(FIRST)) pairs.set(arrivals[0], FIRST);
  return pairs;
}

/** Each is worked out once the answer to the one before is in `pairs`. */
export function* doubtsAbout(stores: Stores, saved: Stores, pairs: Pairs): Generator<Doubt> {
  for (const arrival of childrenOn(saved).filter(({ place }) => pairs.has(place))) {
    // Whoever had no animal yet may have picked any since.
    const wasNameless = arrival.place === FIRST && (isNameless(saved, FIRST) || isNameless(stores, FIRST));
    for (const here of childrenOn(stores)) {
      const isOpen = pairs.get(arrival.place) === undefined && ![...pairs.values()].includes(here.place);
      const isAlike = here.animal === arrival.animal || (wasNameless && here.place === FIRST);
      if (isOpen && isAlike) yield { saved: arrival, here };
    }
  }
}

const pickedBy = (saved: Stores, from: string) => saved.of(from).animal.get()?.animal ?? ANIMALS[0];

/** Her own, unless somebody here has it: a child who cannot read tells them apart by nothing else. */
function freeAnimal(stores: Stores, saved: Stores, from: string) {
  const [here, arriving] = [stores, saved].map((device) => childrenOn(device).map(({ animal }) => animal));
  const own = pickedBy(saved, from);
  if (!here.includes(own)) return own;
  return ANIMALS.find((animal) => !here.includes(animal) && !arriving.includes(animal)) ?? own;
}

/** Notes her ids on this device, so that the next backup finds her. A child who is new here gets a place. */
export function settleIn(stores: Stores, saved: Stores, from: string, to?: string) {
  const ids = idsOf(saved, from);
  const place = to ?? (placesOn(stores).includes(ids[0]) ? newId() : ids[0]);
  const store = stores.of(place).animal;
  const here = store.get();
  if (here && ids.every((id) => here.ids.includes(id))) return { place, isSaved: true };
  const animal = to === undefined ? freeAnimal(stores, saved, from) : pickedBy(saved, from);
  const order = to === undefined ? makeRoom(stores) : 0;
  store.set({ format: 1, animal, order, ...here, ids: [...new Set([...(here?.ids ?? []), ...ids])] });
  return { place, isSaved: !store.trouble() };
}
