// Finds the glossary's words from the way that somebody who has only heard them might spell them.

/**
 * In order. Each makes one spelling of those that a German or an English ear confuses.
 * @type {[RegExp, string][]}
 */
const ALIKE = [
  [/\bich?\b|\bikh\b/g, "i"],
  [/s[ck]?h|t?z|ts/g, "s"],
  [/[ck]h|[cgq]/g, "k"],
  [/ow/g, "au"],
  [/[vw]/g, "f"],
  [/d/g, "t"],
  [/b/g, "p"],
  [/h/g, ""],
  [/ui/g, "il"],
  [/oo/g, "u"],
  [/[ae][iy]|[iye]e|y/g, "i"],
  [/er\b/g, "a"],
  [/e(l?)\b/g, "$1"],
  [/kn\b/g, "nk"],
  [/ /g, ""],
  [/(.)\1+/g, "$1"],
];

/** @param {string[]} words */
const soundOf = (words) => ALIKE.reduce((text, [many, one]) => text.replace(many, one), words.join(" "));

/**
 * How many letters must be added, dropped or changed to make one of the other.
 * @param {string} one
 * @param {string} other
 */
function edits(one, other) {
  let above = [...Array(other.length + 1).keys()];
  for (const letter of one) {
    const row = [above[0] + 1];
    for (let at = 0; at < other.length; at++) {
      row.push(Math.min(row[at] + 1, above[at + 1] + 1, above[at] + Number(letter !== other[at])));
    }
    above = row;
  }
  return above[other.length];
}

/**
 * The entries that sound most like the words, if any is near enough. One word of a longer call will do.
 * @param {string[]} words
 * @param {[entry: string, spellings: string[][]][]} entries
 */
export function soundingLike(words, entries) {
  const heard = soundOf(words);
  const allowed = heard.length < 4 ? 0 : heard.length < 7 ? 1 : 2;
  const distances = entries.map(([, spellings]) => {
    const parts = spellings.flat().filter((word) => word.length > 4);
    const whole = spellings.map((spelling) => edits(heard, soundOf(spelling)));
    // The half lets a whole call win over a part that is just as near.
    return Math.min(...whole, ...parts.map((word) => edits(heard, soundOf([word])) + 0.5));
  });
  const nearest = Math.min(...distances);
  return Math.floor(nearest) > allowed ? [] : entries.filter((_, at) => distances[at] === nearest).map(([key]) => key);
}
