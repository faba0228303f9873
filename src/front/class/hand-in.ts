// What becomes of a code that was scanned or typed.

import { type CodeFault, type Outcome, type Reading, readCode } from "../sets/code.ts";
import type { TaskSet } from "../sets/set.ts";
import type { Pupil, Results, SchoolClass } from "../storage/classes.ts";
import { marksFor, marksOf, outcomesIn, withMarks } from "./marks.ts";

/** `is` is also the key of its sentence. `results` is there where they have changed. */
export type Verdict = { results?: Results } & (
  | { is: Exclude<CodeFault, "other-set"> | "unknown-set"; reading?: undefined; child?: undefined }
  | { is: "other-set" | "no-such-number" | "has-left"; reading: Reading; child?: undefined }
  | { is: "taken" | "completed" | "twice" | "second"; reading: Reading; child: Pupil }
);

/** Without an `expected` set, a code for any of the `known` ones is taken. */
export function handIn(text: string, of: SchoolClass, results: Results, known: TaskSet[], expected?: TaskSet): Verdict {
  const read = readCode(text, expected ? [expected] : known);
  if (!read.fault) return file(read, of, results);
  if (read.fault !== "other-set") return { is: read.fault };
  const other = readCode(text, known);
  return other.fault ? { is: "unknown-set" } : { is: "other-set", reading: other };
}

/** Whether she has only done tasks that she had skipped. */
const completes = (now: Outcome[], before: Outcome[]) =>
  before.every((then, task) => then.result === "skipped" || marksOf([then]) === marksOf([now[task]]));

function file(reading: Reading, { children, retired }: SchoolClass, results: Results): Verdict {
  const child = children.find(({ number }) => number === reading.number);
  if (!child) return { is: retired.includes(reading.number) ? "has-left" : "no-such-number", reading };
  const [before, marks] = [marksFor(results, reading.set, child.id), marksOf(reading.outcomes)];
  if (before[0] === marks) return { is: "twice", reading, child };
  if (before.length > 0 && completes(reading.outcomes, outcomesIn(before[0]))) {
    return {
      is: "completed",
      reading,
      child,
      results: withMarks(results, reading.set, child.id, [
        marks,
        ...before.slice(1).filter((other) => other !== marks),
      ]),
    };
  }
  // A second code is kept beside the first, which counts until the teacher says otherwise.
  const all = [...new Set([...before, marks])];
  return {
    is: before.length > 0 ? "second" : "taken",
    reading,
    child,
    results: withMarks(results, reading.set, child.id, all),
  };
}
