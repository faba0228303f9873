/**
 * The inverse of karteln/_coach/packing.py.
 * @param {unknown[]} parts
 * @returns {unknown}
 */
export function unpack(parts) {
  /** @type {unknown[]} */
  const values = [];
  for (const part of parts) {
    if (Array.isArray(part)) {
      values.push(part.map((index) => values[index]));
    } else if (part && typeof part === "object") {
      values.push(Object.fromEntries(Object.entries(part).map(([key, index]) => [key, values[index]])));
    } else {
      values.push(part);
    }
  }
  return values[values.length - 1];
}
