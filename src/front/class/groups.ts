// Groups for the next lesson. Each child is in exactly one place.

import type { Pupil } from "../storage/classes.ts";
import { type Column, inParts, standingOf, tasksIn } from "./overview.ts";

const LARGEST_GROUP = 4;

export interface Group {
  column: Column;
  children: Pupil[];
  /** A child who was right at once in this skill, and needs no practice in another. */
  helper?: Pupil;
}

const needs = (child: Pupil, column: Column) => standingOf(column, child) === "tries";

function shareRight({ id }: Pupil, { tallies }: Column) {
  const tally = tallies.get(id);
  return tally ? tally.right / tasksIn(tally) : 1;
}

/** Few skills, among which each of these children has one that she needs. */
function topicsFor(columns: Column[], waiting: Pupil[]): Column[] {
  if (waiting.length === 0) return [];
  const reach = (column: Column) => waiting.filter((child) => needs(child, column)).length;
  const best = columns.reduce((a, b) => (reach(b) > reach(a) ? b : a));
  const rest = waiting.filter((child) => !needs(child, best));
  return [best, ...topicsFor(columns, rest)];
}

export function groupsOf(columns: Column[], children: Pupil[]) {
  function placeOf(child: Pupil) {
    const hers = columns.map((column) => standingOf(column, child));
    return (["tries", "skipped", "right"] as const).find((standing) => hers.includes(standing)) ?? "missing";
  }
  const those = (place: string) => children.filter((child) => placeOf(child) === place);
  const unsure = those("tries");
  const topics = topicsFor(columns, unsure);
  const weakest = (child: Pupil) =>
    topics
      .filter((topic) => needs(child, topic))
      .reduce((a, b) => (shareRight(child, b) < shareRight(child, a) ? b : a));
  let onward = those("right");
  const groups = topics.flatMap((column) => {
    const practising = unsure.filter((child) => weakest(child) === column);
    return inParts(practising, LARGEST_GROUP).map((part): Group => {
      const helper = onward.find((child) => standingOf(column, child) === "right");
      onward = onward.filter((child) => child !== helper);
      return { column, children: part, helper };
    });
  });
  return { groups, onward, unfinished: those("skipped"), missing: those("missing") };
}
