import type { ComponentChildren } from "preact";
import { Pictures } from "../course/trail.tsx";
import type { Table } from "../engine/wire.ts";
import { heldQuestion, kindOf } from "../sets/questions.ts";
import type { SetTask } from "../sets/set.ts";
import { Action } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";
import { holds } from "./changes.ts";
import { usePage } from "./frame.tsx";
import { fitsOnPaper } from "./paper.ts";
import { Preview } from "./preview.tsx";

export interface Picking {
  chosen: SetTask[];
  add(tasks: SetTask[]): void;
}

function someCards({ seats, piles }: Table) {
  const slots = [...(seats.at(-1)?.hand ?? []), ...piles.flatMap((pile) => pile.slots)];
  return slots.flatMap(({ card }) => card || []).slice(0, 3);
}

interface Props {
  task: SetTask;
  number?: number;
  /** In place of what the catalogue knows of it. */
  about?: string;
  children?: ComponentChildren;
}

export function TaskRow({ task, number, about, children }: Props) {
  const { say } = useKit();
  const page = usePage();
  const held = heldQuestion(task, page.catalogue);
  const kind = kindOf(task, page.catalogue);
  const isLost = task.from === "book" ? !held : !kind;
  const isStage = held?.text;
  const title = isStage ? held.title : (kind?.title ?? say("lost-task"));
  const origin = held ? (isStage ? kind?.title : held.question.prompt) : say(`from.${task.from}`);
  const cards = held ? someCards(held.question.table) : [];
  return (
    <li data-task={task.from === "book" ? task.name : task.kind}>
      {number && <b class="setting-number">{number}</b>}
      {!number && !about && <Pictures class="setting-shows" of={cards.length > 0 ? cards : ["back"]} />}
      <p>
        <strong>{title}</strong>
        <small>{isLost ? say("left-out.lost") : (about ?? origin)}</small>
        {!isLost && !fitsOnPaper(task, page) && <small class="setting-mark">{say("screen-only")}</small>}
      </p>
      <div class="k-buttons" role="group" aria-label={title}>
        {!isLost && <Preview task={task} small={Boolean(number && children)} />}
        {children}
      </div>
    </li>
  );
}

export function Add({ tasks, chosen, add }: Picking & { tasks: SetTask[] }) {
  const isIn = tasks.every((task) => holds(chosen, task));
  const word = isIn ? "is-in" : tasks.length > 1 ? "add-all" : "add";
  return <Action word={word} icon={isIn ? "tick" : "plus"} off={isIn} onClick={() => add(tasks)} />;
}
