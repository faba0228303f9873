// Made-up questions and sets for the tests.

import type { BookQuestion, Option, Question, SetCatalogue, TaskKind } from "../engine/wire.ts";
import { bookTask } from "./questions.ts";
import type { TaskSet } from "./set.ts";

export const option = (right: boolean, more: Partial<Option> = {}): Option => ({
  right,
  reason: "",
  taps: [],
  playout: [],
  ...more,
});

export const question = (options: Option[], more: Partial<Question> = {}) =>
  ({ prompt: "", hint: "", table: {}, options, ...more }) as Question;

const stage = (number: number): BookQuestion => ({
  name: `toy/stage-${number}`,
  kind: "toy/pick",
  title: "",
  asked: {
    mark: 1000 + number,
    question: question([option(true), ...Array.from({ length: 1 + (number % 7) }, () => option(false))]),
  },
});

export const stages = Array.from({ length: 20 }, (_, number) => stage(number));

export const catalogue: SetCatalogue = {
  paths: [{ name: "toy", title: "Toy", stages, deals: [], kinds: [{ key: "toy/pick" } as TaskKind] }],
  ready: [{ name: "first", number: 1, title: "The first", questions: stages.slice(0, 3) }],
  card_names: {},
};

export const setOf = (tasks: number, title = "Montag"): TaskSet => ({
  title,
  tasks: stages.slice(0, tasks).map(bookTask),
});
