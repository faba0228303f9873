// One go at a question and those that follow from it. It only looks up what the engine has worked out.

import type { Option, Question, Scene } from "../engine/wire.ts";
import { offersWith, pickedAfter } from "../table/choosing.ts";
import type { Verdict } from "../table/slots.tsx";

export interface Attempt {
  question: Question;
  tried: Option[];
  picked: string[];
  /** The latest. */
  answer?: Option;
  /** Of that answer's playout. */
  scene: number;
  message: { tone: "" | Verdict | "hint"; text: string };
  solved?: boolean;
  /** The reader has made a mistake, or taken a hint. */
  helped?: boolean;
  /** A deal of several questions has begun. */
  midDeal?: boolean;
}

export const begin = (question: Question): Attempt => ({
  question,
  tried: [],
  picked: [],
  scene: -1,
  message: { tone: "", text: "" },
});

export const isOpen = ({ solved, scene }: Attempt) => !solved && scene < 0;
export const scenesLeft = ({ answer, scene }: Attempt) => (answer ? answer.playout.length - 1 - scene : 0);

/** The cards are there to be named, or told apart, and the buttons have the names. */
export const asksAboutPicture = ({ solved, question: { table, options } }: Attempt) =>
  !solved && table.seats.length === 0 && options.some(({ taps }) => taps.length === 0);

export function shownIn({ question: { table, prompt }, answer, scene }: Attempt): Scene {
  return { table, prompt, ...answer?.playout[scene] };
}

/** `name` is a card or a place. */
export function tap(attempt: Attempt, name: string): Attempt {
  const offers = attempt.question.options.map((option) => ({ cards: option.taps, option }));
  const picked = pickedAfter(offers, attempt.picked, name);
  const [chosen] = offersWith(offers, picked);
  return chosen ? choose({ ...attempt, picked: [] }, chosen.option) : { ...attempt, picked };
}

export function choose(attempt: Attempt, answer: Option): Attempt {
  const message = { tone: answer.right ? "right" : "wrong", text: answer.reason } as const;
  const answered = { ...attempt, answer, message, tried: [...attempt.tried, answer] };
  if (!answer.right) return { ...answered, helped: true };
  return attempt.question.all_found ? answered : stepOn(answered);
}

/** The reader says that there are no more to find. */
export function finish(attempt: Attempt): Attempt {
  const { options, all_found = "" } = attempt.question;
  const missing = options.find((option) => option.right && !attempt.tried.includes(option));
  if (!missing) return { ...attempt, answer: undefined, solved: true, message: { tone: "right", text: all_found } };
  return { ...attempt, answer: undefined, helped: true, message: { tone: "wrong", text: missing.missed ?? "" } };
}

export function stepOn(attempt: Attempt): Attempt {
  const { answer } = attempt;
  if (!answer) return attempt;
  const scene = Math.min(attempt.scene + 1, answer.playout.length - 1);
  const told = !(answer.right && scene === 0) && answer.playout[scene]?.text;
  const next: Attempt = { ...attempt, scene, message: told ? { tone: "", text: told } : attempt.message };
  if (!answer.right) return next;
  if (scenesLeft(next) > 0) return { ...next, midDeal: true };
  if (!answer.then) return { ...next, solved: true };
  return { ...next, question: answer.then, tried: [], answer: undefined, scene: -1 };
}

export const retry = (attempt: Attempt): Attempt => ({
  ...attempt,
  scene: -1,
  message: { tone: "wrong", text: attempt.answer?.reason ?? "" },
});

export const hint = (attempt: Attempt): Attempt => ({
  ...attempt,
  helped: true,
  scene: attempt.answer?.right ? attempt.scene : -1,
  message: { tone: "hint", text: attempt.question.hint },
});

export function verdictsOnTable(attempt: Attempt): Record<string, Verdict> {
  const { tried, answer, picked } = attempt;
  // Of wrong pairs only the latest is marked, since one of their cards may well be right.
  const marked = tried.filter((option) => option.taps.length === 1 || (option === answer && picked.length === 0));
  const verdicts = marked
    .filter(({ right }) => right || isOpen(attempt))
    .flatMap(({ taps, right }) => taps.map((name) => [name, right ? "right" : "wrong"]));
  // Where two answers share a card, the earlier one marks it.
  return Object.fromEntries(verdicts.reverse());
}
