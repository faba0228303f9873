import { filledIn } from "../ui/kit.js";

/**
 * The sentences that the build left inside an element.
 * @param {Element} holder
 * @returns {(key: string, facts?: Record<string, unknown>) => string}
 */
export function wordsIn(holder) {
  const words = JSON.parse(holder.querySelector("script")?.textContent ?? "{}");
  return (key, facts = {}) => filledIn(String(words[key]), facts);
}
