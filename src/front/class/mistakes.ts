// The kinds of task that the class got wrong most often.

import type { TaskKind } from "../engine/wire.ts";
import type { SetTask } from "../sets/set.ts";
import type { Returned } from "./overview.ts";

const MOST_SHOWN = 5;

/** `mistake` is a place in `mistakesOf` the task's question. */
export interface SharedAnswer {
  task: SetTask;
  mistake: number;
  count: number;
}

export interface CommonMistake {
  kind: TaskKind;
  /** The ids of those who needed tries, and of all who answered. */
  by: Set<string>;
  asked: Set<string>;
  times: number;
  /** The wrong answer that most of them gave, if at least two did. */
  answer?: SharedAnswer;
}

export function commonestMistakes(sets: Returned[], kinds: TaskKind[]): CommonMistake[] {
  const found = new Map<string, CommonMistake>(
    kinds.map((kind) => [kind.key, { kind, by: new Set(), asked: new Set(), times: 0 }]),
  );
  for (const { tasks, outcomes } of sets) {
    for (const [index, task] of tasks.entries()) {
      const entry = found.get(task.kind);
      if (entry) addTask(entry, task, index, outcomes);
    }
  }
  const made = [...found.values()].filter(({ times }) => times > 0);
  return made.sort((a, b) => b.by.size - a.by.size || b.times - a.times).slice(0, MOST_SHOWN);
}

function addTask(entry: CommonMistake, task: SetTask, index: number, outcomes: Returned["outcomes"]) {
  const counts: number[] = [];
  for (const [id, hers] of outcomes) {
    const { result, mistake } = hers[index];
    if (result !== "skipped") entry.asked.add(id);
    if (result !== "tries") continue;
    entry.by.add(id);
    entry.times += 1;
    if (mistake === undefined) continue;
    counts[mistake] = (counts[mistake] ?? 0) + 1;
    if (counts[mistake] > (entry.answer?.count ?? 1)) entry.answer = { task, mistake, count: counts[mistake] };
  }
}
