// Where a child's things lie. The first child has the plain keys, and every other has the same ones below her place.

export const OURS = "karteln.";
export const CHILD = "karteln.child.";

/** The first child's place. */
export const FIRST = "";

/** `key` as the first child has it. */
export const keyAt = (place: string, key: string) =>
  place === FIRST ? key : `${CHILD}${place}.${key.slice(OURS.length)}`;

/** Undoes `keyAt`. */
export function splitKey(key: string) {
  const [, place, rest] = /^karteln\.child\.(\w+)\.(.+)$/.exec(key) ?? [];
  return place ? { place, plain: OURS + rest } : { place: FIRST, plain: key };
}
