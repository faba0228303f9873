export type Say = (key: string, facts?: Record<string, string | number>) => string;

// In a name, these would turn the rest of the sentence round.
const DIRECTION_CHANGES = /[\u202a-\u202e\u2066-\u2069]/g;

export const sayWith =
  (words: Record<string, string>): Say =>
  (key, facts) =>
    filledIn(words[key], facts);

/** The sentences that the build left inside an element. */
export const wordsIn = (holder: Element) => sayWith(JSON.parse(holder.querySelector("script")?.textContent ?? "{}"));

/** Needs a fact for each {placeholder}. */
export function filledIn(sentence: string, facts: Record<string, unknown> = {}) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => String(facts[name]).replace(DIRECTION_CHANGES, ""));
}
