/** The inverse of karteln/_messages/packing.py. Equal parts are one object, so nothing may change them. */
export function unpack<Whole>(parts: unknown[]): Whole {
  const values: unknown[] = [];
  for (const part of parts) {
    if (Array.isArray(part)) {
      values.push(part.map((index) => values[index]));
    } else if (part && typeof part === "object") {
      values.push(Object.fromEntries(Object.entries(part).map(([key, index]) => [key, values[index]])));
    } else {
      values.push(part);
    }
  }
  return values.at(-1) as Whole;
}
