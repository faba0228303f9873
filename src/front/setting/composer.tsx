import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { EngineStatus } from "../engine/status.tsx";
import { freshTask } from "../sets/questions.ts";
import { LONGEST_TITLE, MOST_TASKS, type SetTask, type TaskSet } from "../sets/set.ts";
import { kept } from "../storage/kept.ts";
import { StorageNews } from "../storage/news.tsx";
import { saveSet, setStore } from "../storage/sets.ts";
import { Action, IconButton, Way } from "../ui/buttons.tsx";
import { useOnce } from "../ui/cell.ts";
import { TextField } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import { reveal } from "../ui/reveal.ts";
import { OWN } from "./address.ts";
import { Catalogue } from "./catalogue.tsx";
import { isSame, swapped, withTasks } from "./changes.ts";
import { emptySet, Frame } from "./frame.tsx";
import { useSetCode } from "./set-code.tsx";
import { TaskRow } from "./task-row.tsx";

/** A set beside the catalogue. Every change is saved at once. */
export function Composer({ id, moveTo }: { id: string; moveTo(id: string): void }) {
  const kit = useKit();
  const { say, engine } = kit;
  const blank = useOnce(() => emptySet(kit));
  const firstId = useOnce(() => id);
  // A reply of the engine's must change the set as it is by then, and only while it is open.
  const open = useRef<string | undefined>(id);
  useLayoutEffect(() => {
    return () => {
      open.current = undefined;
    };
  }, []);
  const [news, setNews] = useState<{ text: string; before?: SetTask[] }>();
  const [dealing, setDealing] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const store = setStore(kept, id);
  const latest = () => setStore(kept, open.current ?? id).get()?.set ?? blank;
  const set = latest();
  const { code } = useSetCode(set);

  function save(changes: Partial<TaskSet>, text?: string, before?: SetTask[]) {
    if (open.current === undefined) return;
    const place = saveSet(kept, open.current, { ...latest(), ...changes });
    if (place !== open.current) moveTo(place);
    open.current = place;
    setNews(text ? { text, before } : undefined);
  }

  function add(more: SetTask[]) {
    const tasks = withTasks(latest().tasks, more);
    if (!tasks) setNews({ text: say("set-full", { most: MOST_TASKS }) });
    else if (tasks.length > latest().tasks.length) save({ tasks }, say("was-added"));
  }

  async function deal(kind: string, old?: SetTask) {
    if (!old && set.tasks.length >= MOST_TASKS) return setNews({ text: say("set-full", { most: MOST_TASKS }) });
    setDealing(true);
    const fresh = await freshTask(kind, engine);
    setDealing(false);
    if (!fresh) return;
    if (!old) return add([fresh]);
    const { tasks } = latest();
    save({ tasks: tasks.map((task) => (isSame(task, old) ? fresh : task)) }, say("was-dealt"), tasks);
  }

  function showList() {
    reveal(list.current, "start");
    list.current?.focus({ preventScroll: true });
  }

  function drawTask(task: SetTask, index: number) {
    const { tasks } = set;
    const move = (to: number) => save({ tasks: swapped(tasks, index, to) }, say("was-moved", { place: to + 1 }));
    const remove = () => save({ tasks: tasks.filter((other) => other !== task) }, say("was-removed"), tasks);
    return (
      <TaskRow key={JSON.stringify(task)} task={task} number={index + 1}>
        <IconButton
          word="earlier"
          icon="back"
          data-action="earlier"
          off={index === 0}
          onClick={() => move(index - 1)}
        />
        <IconButton
          word="later"
          icon="next"
          data-action="later"
          off={index === tasks.length - 1}
          onClick={() => move(index + 1)}
        />
        {task.from === "fresh" && (
          <IconButton word="other-cards" icon="again" off={dealing} onClick={() => deal(task.kind, task)} />
        )}
        <IconButton word="take-out" icon="close" data-action="take-out" onClick={remove} />
      </TaskRow>
    );
  }

  return (
    <Frame title={say("compose")}>
      <StorageNews of={store} />
      {store.get()?.handedOut !== undefined && <p class="setting-notice">{say("will-be-new")}</p>}
      {id !== firstId && <p class="setting-notice">{say("is-new")}</p>}
      <TextField
        label={say("set-title")}
        value={set.title}
        longest={LONGEST_TITLE}
        onChange={(title) => save({ title })}
      />
      <div class="setting-columns">
        <Catalogue chosen={set.tasks} add={add} deal={deal} isDealing={dealing} />
        <div ref={list} class="setting-part setting-chosen" tabIndex={-1}>
          <h3>{say("in-the-set")}</h3>
          <p class="k-hint">{say("limit", { most: MOST_TASKS })}</p>
          <ol class="setting-rows">{set.tasks.map(drawTask)}</ol>
        </div>
      </div>
      <div class="setting-bar">
        <p role="status">
          <strong>{say("so-many", { count: set.tasks.length, most: MOST_TASKS })}</strong> {news?.text}{" "}
          {!code && say("too-long")}
        </p>
        {news?.before && <Action word="undo" icon="undo" onClick={() => save({ tasks: news.before })} />}
        {set.tasks.length > 0 && <Action word="to-list" onClick={showList} />}
        {set.tasks.length > 0 && <Way word="hand-out" main href={`#${OWN}${id}`} />}
        {dealing && <EngineStatus />}
      </div>
    </Frame>
  );
}
