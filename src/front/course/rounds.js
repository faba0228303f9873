// Which words the trainer asks, and when.

/** @import {Question, Word} from "./types.js" */
/** @typedef {{word: Word, question: Question}[]} Round */

const WORDS_IN_A_ROUND = 8;
const WORDS_BEFORE_A_REPEAT = 2;

/**
 * @template Item
 * @param {Item[]} items
 */
function shuffled(items) {
  const drawn = items.map((item) => ({ item, lot: Math.random() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ item }) => item);
}

/**
 * Missed words come first, then new ones, then those that were known least often.
 * @param {Word[]} words
 * @param {string} mode The kind of question, where a word has it; by default any.
 * @param {Record<string, number>} known
 * @returns {Round}
 */
export function chooseRound(words, mode, known) {
  const fitting = words.filter(({ questions }) => mode in questions);
  const turn = (/** @type {Word} */ { key }) => known[key] ?? 0.5;
  return shuffled(fitting.length > 0 ? fitting : words)
    .sort((a, b) => turn(a) - turn(b))
    .slice(0, WORDS_IN_A_ROUND)
    .map((word) => ({ word, question: word.questions[mode] ?? shuffled(Object.values(word.questions))[0] }));
}

/**
 * @param {Round} round
 * @param {number} index
 */
export function askedAgain(round, index) {
  const place = index + 1 + WORDS_BEFORE_A_REPEAT;
  return [...round.slice(0, place), round[index], ...round.slice(place)];
}

/** @param {Question} question */
export function withShuffledAnswers(question) {
  question.options = shuffled(question.options);
  for (const option of question.options) if (option.then) withShuffledAnswers(option.then);
  return question;
}
