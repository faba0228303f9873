// What a set of tasks is. docs/classroom.md describes its link and its result code.

import * as v from "valibot";
import { hashOf } from "./digits.ts";

export const MOST_TASKS = 20;
export const LONGEST_TITLE = 60;
export const MARKS = 2 ** 20;
export const SEEDS = 2 ** 30;
export const MOST_MISTAKES = 15;

const below = (limit: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limit - 1));

const common = {
  // PATH/NAME. It gives the task's skill.
  kind: v.string(),
  // Changes with the question's cards and answers, and not with its words.
  mark: below(MARKS),
  // How many of its wrong answers a code may tell apart.
  mistakes: below(MOST_MISTAKES + 1),
};

const task = v.variant("from", [
  // A stage, a question of an example deal, or one of a ready-made set: the page holds it.
  v.object({ from: v.literal("book"), name: v.string(), ...common }),
  v.object({ from: v.literal("fresh"), seed: below(SEEDS), ...common }),
  v.object({ from: v.literal("position"), record: v.string(), about: v.string(), ...common }),
]);

/** For whoever stores a set. Store it whole: its codes can then be read in any later edition. */
export const TaskSetSchema = v.object({
  title: v.string(),
  tasks: v.pipe(v.array(task), v.maxLength(MOST_TASKS)),
  // A ready-made set's number. Leave it out of a copy that is changed.
  ready: v.optional(v.number()),
});

/** One question. questions.ts makes them. */
export type SetTask = v.InferOutput<typeof task>;
export type TaskSet = v.InferOutput<typeof TaskSetSchema>;

/** As much of a title as a link holds. */
export const linkTitle = (title: string) => [...title.trim()].slice(0, LONGEST_TITLE).join("").trim();

function sourceOf(task: SetTask) {
  if (task.from === "book") return [task.name];
  return task.from === "fresh" ? [task.kind, task.seed] : [task.kind, task.about, task.record];
}

/** Letters and digits, the same in every language. Another title or another question makes another set. */
export function setId({ title, tasks, ready }: TaskSet): string {
  const facts = tasks.map((task) => [...sourceOf(task), task.mark, task.mistakes]);
  // As bytes, in which half an emoji is what a link makes of it.
  const name = ready ?? [...new TextEncoder().encode(linkTitle(title))];
  return hashOf(JSON.stringify([name, facts])).toString(36);
}
