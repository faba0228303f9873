// Which words the trainer asks, and when.

import type { Question, Word } from "../engine/wire.ts";

export interface Round {
  asked: { word: Word; mode: string; question: Question }[];
  /** Only the first go at a word counts: after that, the reader has seen its answer. */
  judged: string[];
}

export const BY_EAR = "ear";

const WORDS_IN_A_ROUND = 8;
const WORDS_BEFORE_A_REPEAT = 2;

function shuffled<Item>(items: Item[]) {
  const drawn = items.map((item) => ({ item, lot: Math.random() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ item }) => item);
}

function withShuffledAnswers(question: Question): Question {
  const options = question.options.map((option) => ({
    ...option,
    // biome-ignore lint/suspicious/noThenProperty: the next question, which is no function and so makes no promise
    then: option.then && withShuffledAnswers(option.then),
  }));
  return { ...question, options: shuffled(options) };
}

const ask = (word: Word, mode: string) => ({ word, mode, question: withShuffledAnswers(word.questions[mode]) });

export function withoutEar(word: Word): Word {
  const { [BY_EAR]: _, ...questions } = word.questions;
  return { ...word, questions };
}

/** Missed words come first, then new ones, then those known least often. `mode` is a kind of question, or any. */
export function chooseRound(words: Word[], mode: string, known: Record<string, number>): Round {
  const fitting = words.filter(({ questions }) => mode in questions);
  const turn = ({ key }: Word) => known[key] ?? 0.5;
  const asked = shuffled(fitting.length > 0 ? fitting : words)
    .sort((a, b) => turn(a) - turn(b))
    .slice(0, WORDS_IN_A_ROUND)
    .map((word) => ask(word, mode in word.questions ? mode : shuffled(Object.keys(word.questions))[0]));
  return { asked, judged: [] };
}

/** The round with this word in a speech bubble, wherever it was to be heard. */
export function inWriting(round: Round, key: string): Round {
  const asked = round.asked.map((one) => (one.word.key === key && one.mode === BY_EAR ? ask(one.word, "bubble") : one));
  return { ...round, asked };
}

/** The round after the first verdict on a word. One that was not known comes again. */
export function afterVerdict({ asked, judged }: Round, index: number, known: boolean): Round {
  const { word, mode } = asked[index];
  const place = index + 1 + WORDS_BEFORE_A_REPEAT;
  const again = known ? [] : [ask(word, mode)];
  return { asked: [...asked.slice(0, place), ...again, ...asked.slice(place)], judged: [...judged, word.key] };
}
