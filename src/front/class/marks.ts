// A class's results as they are stored, and every change to them.

import type { Outcome } from "../sets/code.ts";
import { setId, type TaskSet } from "../sets/set.ts";
import type { HandedIn, Pupil, Results } from "../storage/classes.ts";
import type { Returned } from "./overview.ts";

export const NO_RESULTS: Results = { format: 1, sets: {} };

// A task's sign is its result's place here, in base 36. The signs after these are `tries` with a known mistake.
const PLAIN = ["right", "skipped", "tries"] as const;
const BASE = 36;
const OUTCOMES = Array.from(
  { length: BASE },
  (_, place): Outcome =>
    place < PLAIN.length ? { result: PLAIN[place] } : { result: "tries", mistake: place - PLAIN.length },
);

export const marksOf = (outcomes: Outcome[]) =>
  outcomes
    .map(({ result, mistake }) =>
      (mistake === undefined ? PLAIN.indexOf(result) : PLAIN.length + mistake).toString(BASE),
    )
    .join("");

export const outcomesIn = (marks: string) => [...marks].map((sign) => OUTCOMES[Number.parseInt(sign, BASE)]);

export function returnedBy(children: Pupil[], { set: { tasks }, marks }: Pick<HandedIn, "set" | "marks">): Returned {
  const handedIn = children.filter(({ id }) => marks[id]?.[0].length === tasks.length);
  return { tasks, outcomes: new Map(handedIn.map(({ id }) => [id, outcomesIn(marks[id][0])])) };
}

/** Makes `all` her results for this set. A set that nobody has handed in is not kept. */
export function withMarks(results: Results, set: TaskSet, child: string, all: string[]): Results {
  const { [setId(set)]: before = { set, since: Date.now(), marks: {} }, ...sets } = results.sets;
  const { [child]: _, ...others } = before.marks as HandedIn["marks"];
  const marks = all.length > 0 ? { ...others, [child]: all } : others;
  return { ...results, sets: Object.keys(marks).length > 0 ? { ...sets, [setId(set)]: { ...before, marks } } : sets };
}

export const marksFor = (results: Results, set: TaskSet, child: string) => results.sets[setId(set)]?.marks[child] ?? [];

/** Makes another of her results the one that counts. */
export const counting = (results: Results, set: TaskSet, child: string, marks: string) =>
  withMarks(results, set, child, [...new Set([marks, ...marksFor(results, set, child)])]);

export const withoutChild = (results: Results, child: string) =>
  Object.values(results.sets).reduce((left, { set }) => withMarks(left, set, child, []), results);

export function withoutSet(results: Results, set: TaskSet): Results {
  const { [setId(set)]: _, ...sets } = results.sets;
  return { ...results, sets };
}
