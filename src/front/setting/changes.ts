import { MOST_TASKS, type SetTask, setId } from "../sets/set.ts";

const idOf = (task: SetTask) => setId({ title: "", tasks: [task] });

export const isSame = (a: SetTask, b: SetTask) => a.mark === b.mark && idOf(a) === idOf(b);
export const holds = (tasks: SetTask[], task: SetTask) => tasks.some((other) => isSame(other, task));

/** With those that it lacks, or undefined if they do not all fit. */
export function withTasks(tasks: SetTask[], more: SetTask[]) {
  const all = [...tasks, ...more.filter((task) => !holds(tasks, task))];
  return all.length <= MOST_TASKS ? all : undefined;
}

export const swapped = (tasks: SetTask[], a: number, b: number) =>
  tasks.map((task, index) => (index === a ? tasks[b] : index === b ? tasks[a] : task));
