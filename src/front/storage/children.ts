// The children who share a device. There is no list that could be damaged: a child exists for as long as she has a key.

import { ANIMALS } from "../engine/wire.ts";
import type { Stores } from "./kept.ts";
import { CHILD, FIRST, OURS, splitKey } from "./owners.ts";
import { newId } from "./store.ts";

export interface Child {
  place: string;
  animal: string;
  /** From 2, where an earlier child has her animal too, as when backups bring more children than there are animals. */
  twin?: number;
  stars: number;
}

export const keysOf = (stores: Stores, place: string) =>
  stores.area.keys(OURS).filter((key) => stores.ownerOf(key) === place);

const orderOf = (stores: Stores, place: string) => stores.of(place).animal.get()?.order ?? 0;

/** In the order in which they came. There is always one. */
export function placesOn(stores: Stores) {
  const others = new Set(stores.area.keys(CHILD).map((key) => splitKey(key).place));
  others.delete(FIRST);
  const hasFirst = others.size === 0 || stores.area.keys(OURS).some((key) => stores.ownerOf(key) === FIRST);
  return [...(hasFirst ? [FIRST] : []), ...others].sort((a, b) => orderOf(stores, a) - orderOf(stores, b));
}

/** The fox, until she picks one that this edition has. */
export const animalOf = ({ animal }: Stores) => ANIMALS.find((known) => known === animal.get()?.animal) ?? ANIMALS[0];

export function childrenOn(stores: Stores): Child[] {
  const seen: string[] = [];
  return placesOn(stores).map((place) => {
    const hers = stores.of(place);
    const animal = animalOf(hers);
    seen.push(animal);
    const count = seen.filter((other) => other === animal).length;
    return { place, animal, twin: count > 1 ? count : undefined, stars: hers.progress.get()?.stars?.length ?? 0 };
  });
}

/** The child whose turn it is on this device. */
export function placeInUse(stores: Stores) {
  const places = placesOn(stores);
  return places.find((place) => place === stores.playing.get()?.child) ?? places[0];
}

export function chooseAnimal(stores: Stores, place: string, animal: string) {
  const store = stores.of(place).animal;
  store.set({ format: 1, ids: [place || newId()], order: 0, ...store.get(), animal });
}

/** Gives a newcomer's `order`. The first child needs a key from now on, or she would be gone. */
export function makeRoom(stores: Stores) {
  const places = placesOn(stores);
  const isUnwritten = places.includes(FIRST) && stores.area.textOf(stores.of(FIRST).animal.key) === null;
  if (isUnwritten) chooseAnimal(stores, FIRST, ANIMALS[0]);
  return Math.max(...places.map((place) => orderOf(stores, place))) + 1;
}

/** Gives her place. */
export function addChild(stores: Stores, animal: string) {
  const place = newId();
  stores.of(place).animal.set({ format: 1, ids: [place], order: makeRoom(stores), animal });
  return place;
}

/** Gives all that was hers, for bringing her back. */
export function removeChild(stores: Stores, place: string) {
  const values = Object.fromEntries(keysOf(stores, place).map((key) => [key, stores.area.textOf(key) ?? ""]));
  for (const key of Object.keys(values)) stores.area.put(key, null);
  // Otherwise bringing her back would hand her the device in the middle of another child's game.
  if (stores.playing.get()?.child === place) stores.playing.set({ format: 1, child: placesOn(stores)[0] });
  return values;
}
