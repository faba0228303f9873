// A child's work on her sets, as it is stored.

import * as v from "valibot";
import type { Attempt } from "../course/attempt.ts";
import type { Question } from "../engine/wire.ts";
import { HIGHEST_NUMBER, type Outcome } from "./code.ts";
import { mistakesOf, stepsOf } from "./mistakes.ts";
import { TaskSetSchema } from "./set.ts";

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const work = v.object({
  // She has made a mistake, or taken a hint.
  helped: v.optional(v.boolean()),
  mistake: v.optional(whole),
  // How far she is in a question of several steps, as a place in `stepsOf`.
  step: v.optional(whole),
  end: v.optional(v.picklist(["solved", "skipped"])),
});
export type Work = v.InferOutput<typeof work>;

const begun = v.object({ set: TaskSetSchema, day: v.string(), work: v.array(work) });

export const setsDone = v.object({
  format: v.literal(1),
  number: v.optional(v.pipe(whole, v.minValue(1), v.maxValue(HIGHEST_NUMBER))),
  // By id. Each is kept whole, so that its code can be shown whatever a later edition holds.
  sets: v.record(
    v.string(),
    v.pipe(
      begun,
      v.check(({ set, work }) => set.tasks.length === work.length),
    ),
  ),
});
export type SetsDone = v.InferOutput<typeof setsDone>;

export const bothSets = (here: SetsDone, saved: SetsDone) => ({
  ...saved,
  ...here,
  sets: { ...saved.sets, ...here.sets },
});

/** What went wrong is never forgotten, and a task that is solved stays as it went. */
export function afterTry(before: Work, root: Question, attempt: Attempt): Work {
  if (before.end === "solved") return before;
  const isWrong = attempt.message.tone === "wrong";
  const place = mistakesOf(root).findIndex(
    ({ question, option }) => isWrong && question === attempt.question && option === attempt.answer,
  );
  // An answer's playout may be long, and a reload in it must not cost her the answer.
  const { answer, question, solved } = attempt;
  const isSolved = solved || (answer?.right && !answer.then && !question.all_found);
  const reached = (answer?.right && answer.then) || question;
  return {
    helped: before.helped || attempt.helped,
    mistake: before.mistake ?? (place < 0 ? undefined : place),
    step: isSolved || reached === root ? undefined : Math.max(0, stepsOf(root).indexOf(reached)),
    end: isSolved ? "solved" : before.end,
  };
}

export const afterSkip = (before: Work): Work => ({ ...before, end: before.end ?? "skipped" });

export function outcomeOf({ helped, mistake, end }: Work): Outcome {
  if (end !== "solved") return { result: "skipped" };
  return helped ? { result: "tries", mistake } : { result: "right" };
}

/** The first task that she has neither solved nor skipped, from this one on and then from the start. */
export function nextOpen(work: Work[], from = 0): number | undefined {
  const open = [...work.keys()].filter((index) => !work[index].end);
  return open.find((index) => index >= from) ?? open[0];
}
