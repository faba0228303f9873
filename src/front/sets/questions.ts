// From the book's questions to a set's tasks, and back. A page gets its catalogue from `catalogue_for` in sphinx/sets.py.

import type { Engine } from "../engine/line.ts";
import type { Askable, BookQuestion, Marked, Question, ReadySet, SetCatalogue, TaskKind } from "../engine/wire.ts";
import { mistakesOf } from "./mistakes.ts";
import { MOST_MISTAKES, SEEDS, type SetTask, type TaskSet } from "./set.ts";

export const allKinds = ({ paths }: SetCatalogue) => paths.flatMap(({ kinds }) => kinds);

export const bookQuestions = ({ paths, ready }: SetCatalogue) => [
  ...paths.flatMap(({ stages, deals }) => [...stages, ...deals.flatMap(({ questions }) => questions)]),
  ...ready.flatMap(({ questions }) => questions),
];

/** Its title, `skill`, typical `mistake` and what will `mend` it. It needs no engine. */
export const kindOf = (task: SetTask, catalogue: SetCatalogue): TaskKind | undefined =>
  allKinds(catalogue).find(({ key }) => key === task.kind);

const factsOf = (kind: string, { question, mark }: Marked) => ({
  kind,
  mark,
  mistakes: Math.min(mistakesOf(question).length, MOST_MISTAKES),
});

/** A stage, or one question of an example deal. */
export const bookTask = ({ name, kind, asked }: BookQuestion): SetTask => ({
  from: "book",
  name,
  ...factsOf(kind, asked),
});

/** One of those that the message `course/askable` finds in a record. */
export const positionTask = ({ kind, about, record, asked }: Askable): SetTask => ({
  from: "position",
  record,
  about,
  ...factsOf(kind, asked),
});

/** Waits for the engine. */
export async function freshTask(kind: string, engine: Engine, seed = Math.floor(Math.random() * SEEDS)) {
  const { value } = await engine.ask("course/fresh-task", { kind, seed });
  return value && ({ from: "fresh", seed, ...factsOf(kind, value) } satisfies SetTask);
}

export const readySet = ({ title, number, questions }: ReadySet): TaskSet => ({
  title,
  ready: number,
  tasks: questions.map(bookTask),
});

export interface Loaded {
  title: string;
  /** What a stage says before it asks. */
  text?: string;
  question: Question;
  kind: TaskKind;
}

export const needsEngine = (task: SetTask) => task.from !== "book";

/** A task that the page holds, at once. Undefined if this edition no longer has that very question. */
export function heldQuestion(task: SetTask, catalogue: SetCatalogue): Loaded | undefined {
  const found = task.from === "book" ? bookQuestions(catalogue).find(({ name }) => name === task.name) : undefined;
  const kind = kindOf(task, catalogue);
  if (!kind || found?.asked.mark !== task.mark) return undefined;
  return { title: found.title, text: found.text, question: found.asked.question, kind };
}

/** Any task. Undefined if this edition would ask something else than the set's maker saw. */
export async function loadQuestion(
  task: SetTask,
  catalogue: SetCatalogue,
  engine: Engine,
): Promise<Loaded | undefined> {
  const kind = kindOf(task, catalogue);
  if (task.from === "book" || !kind) return heldQuestion(task, catalogue);
  const { value } = await (task.from === "fresh"
    ? engine.ask("course/fresh-task", { kind: task.kind, seed: task.seed })
    : engine.ask("course/position-task", { kind: task.kind, record: task.record, about: task.about }));
  return value?.mark === task.mark ? { title: kind.title, question: value.question, kind } : undefined;
}
