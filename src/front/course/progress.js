import { read, write } from "../site/storage.js";

const KEY = "karteln.progress";
const FORMAT = 1;

/**
 * `stars` are stages, as PATH/NAME. `words` tells how often in a row each word was known; 0 is one that was missed.
 * Names that this edition does not have are kept.
 * @typedef {{stars: string[], words: Record<string, number>}} Progress
 */

/** @type {Progress} */
let onThisPage = { stars: [], words: {} };
let unsaved = false;

/** @returns {Progress} */
export function readProgress() {
  const stored = read(KEY);
  if (unsaved) return onThisPage;
  const { stars, words } = stored?.format === FORMAT ? stored : { stars: [], words: {} };
  return {
    stars: Array.isArray(stars) ? stars.filter((star) => typeof star === "string") : [],
    words: Object.fromEntries(Object.entries(words ?? {}).filter(([, times]) => Number.isInteger(times) && times >= 0)),
  };
}

/** @param {Progress} progress */
function save(progress) {
  onThisPage = progress;
  const value = { format: FORMAT, ...progress };
  // What a newer edition has stored is not ours to overwrite.
  if (!(read(KEY)?.format > FORMAT)) write(KEY, value);
  unsaved = JSON.stringify(read(KEY)) !== JSON.stringify(value);
}

/** @param {string} stage */
export function giveStar(stage) {
  const progress = readProgress();
  save({ ...progress, stars: [...new Set([...progress.stars, stage])] });
}

/**
 * @param {string} word
 * @param {boolean} known
 */
export function noteWord(word, known) {
  const progress = readProgress();
  save({ ...progress, words: { ...progress.words, [word]: known ? (progress.words[word] ?? 0) + 1 : 0 } });
}

export function clearProgress() {
  write(KEY, null);
  save({ stars: [], words: {} });
}
