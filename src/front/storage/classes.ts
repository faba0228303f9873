// A teacher's classes. Names and results lie under keys of their own, so that damage to one spares the other.

import * as v from "valibot";
import { declare, type Stores } from "./kept.ts";

export const CLASS = "karteln.class.";

const count = v.pipe(v.number(), v.integer(), v.minValue(1));

// `id` is a chance name. Results are filed under it, so they follow a child whose number has to change.
const pupil = v.object({ id: v.string(), number: count, name: v.string(), animal: v.string() });
export type Pupil = v.InferOutput<typeof pupil>;

const schoolClass = v.object({
  format: v.literal(1),
  name: v.string(),
  children: v.array(pupil),
  // The numbers of children who have left, the earliest first. Their cards and codes may still be about.
  retired: v.array(count),
});
export type SchoolClass = v.InferOutput<typeof schoolClass>;
export type ListedClass = SchoolClass & { id: string };

export const classStore = ({ area }: Stores, id: string) => declare(area, CLASS + id, schoolClass);

/** By name, so 2a comes before 2b and 10a. Each one's children are in the order of their numbers. */
export function classesOn(stores: Stores): ListedClass[] {
  const classes = stores.area.keys(CLASS).flatMap((key) => {
    const id = key.slice(CLASS.length);
    const found = classStore(stores, id).get();
    return found ? [{ ...found, id }] : [];
  });
  return classes.sort((a, b) => a.name.localeCompare(b.name, "de", { numeric: true }));
}
