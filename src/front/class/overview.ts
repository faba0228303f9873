// What the results say about a class: how each child stands in each skill.

import type { TaskKind, TaskSkill } from "../engine/wire.ts";
import type { Outcome } from "../sets/code.ts";
import type { SetTask } from "../sets/set.ts";
import type { Pupil } from "../storage/classes.ts";

/** One set, with the outcomes of each child who has handed it in, by her id. */
export interface Returned {
  tasks: SetTask[];
  outcomes: Map<string, Outcome[]>;
}

export type Tally = Record<Outcome["result"], number>;
export type Standing = Outcome["result"] | "missing";

export interface Column {
  skill: TaskSkill;
  tallies: Map<string, Tally>;
  standings: Map<string, Standing>;
}

// Over a year, one slip should not mark a child.
const SURE_OVER_SEVERAL = 0.8;

export const tasksIn = ({ right, tries, skipped }: Tally) => right + tries + skipped;

/** A task that she skipped is no mistake, since her tablet may have been unable to show it. */
function standingFor(tally: Tally, enough: number): Standing {
  if (tally.right / tasksIn(tally) >= enough) return "right";
  return tally.right / (tally.right + tally.tries) < enough ? "tries" : "skipped";
}

/** The skills that these sets ask for, in the order of `kinds`. */
export function columnsOf(sets: Returned[], kinds: TaskKind[]): Column[] {
  const skills = new Map(kinds.map(({ skill }) => [skill.key, skill]));
  const skillKeys = new Map(kinds.map(({ key, skill }) => [key, skill.key]));
  const found = new Map<string | undefined, Map<string, Tally>>();
  for (const { tasks, outcomes } of sets) {
    for (const [index, { kind }] of tasks.entries()) {
      const tallies = found.get(skillKeys.get(kind)) ?? new Map<string, Tally>();
      found.set(skillKeys.get(kind), tallies);
      for (const [id, hers] of outcomes) {
        const tally = tallies.get(id) ?? { right: 0, tries: 0, skipped: 0 };
        tally[hers[index].result] += 1;
        tallies.set(id, tally);
      }
    }
  }
  const enough = sets.length > 1 ? SURE_OVER_SEVERAL : 1;
  return [...skills.values()].flatMap((skill) => {
    const tallies = found.get(skill.key);
    if (!tallies) return [];
    return { skill, tallies, standings: new Map([...tallies].map(([id, tally]) => [id, standingFor(tally, enough)])) };
  });
}

export const standingOf = ({ standings }: Column, { id }: Pupil) => standings.get(id) ?? "missing";

/** In order, and as evenly as can be. */
export function inParts<Item>(items: Item[], largest: number) {
  const parts = Math.ceil(items.length / largest);
  const end = (part: number) => Math.ceil((part * items.length) / parts);
  return Array.from({ length: parts }, (_, part) => items.slice(end(part), end(part + 1)));
}
