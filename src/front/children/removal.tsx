import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { bringChildBack } from "../storage/backup.ts";
import { type Child, removeChild } from "../storage/children.ts";
import { kept } from "../storage/kept.ts";
import { Action } from "../ui/buttons.tsx";
import { cell, useCell } from "../ui/cell.ts";
import { useKit } from "../ui/kit.tsx";
import { Alert } from "../ui/shell.tsx";
import { changeOver, followDevice } from "./change-over.ts";
import { Likeness, nameOf } from "./likeness.tsx";

/** `row` is where she stood in the list. */
type Removed = { child: Child; values: Record<string, string>; row: number };

/** Those who can be brought back, for as long as the page is open. */
export const removed = cell<Removed[]>([]);

/** For an adult. The last child stays, since somebody has to be playing. */
export function Removal({ all }: { all: Child[] }) {
  const { say } = useKit();
  const gone = useCell(removed);
  const [asked, setAsked] = useState<string>();
  const [error, setError] = useState<string>();
  const list = useRef<HTMLUListElement>(null);
  const focused = useRef(-1);
  const rows: { child: Child; undo?: Removed }[] = all.map((child) => ({ child }));
  for (const undo of [...gone].sort((a, b) => a.row - b.row)) rows.splice(undo.row, 0, { child: undo.child, undo });
  // The keyboard stays in the row that has changed.
  useLayoutEffect(() => {
    list.current?.children[focused.current]?.querySelector<HTMLElement>("input, button")?.focus();
  }, [asked, gone]);

  function remove(child: Child, row: number) {
    const other = all.find(({ place }) => place !== child.place);
    if (!other) return;
    if (child.place === kept.place()) changeOver(other.place);
    removed.set([...gone, { child, row, values: removeChild(kept, child.place) }]);
    setAsked(undefined);
  }

  function bringBack(undo: Removed) {
    setError(bringChildBack(kept, undo.child.place, undo.values) ? undefined : say("stored-unsaved"));
    removed.set(gone.filter((other) => other !== undo));
    followDevice();
  }

  function drawRow({ child, undo }: (typeof rows)[number], row: number) {
    const name = nameOf(say, child);
    const labelled = (word: string) => ({ word, "aria-label": `${say(word)}: ${name}` });
    const isAsked = !undo && asked === child.place;
    return (
      <li
        key={`${child.place} ${Boolean(undo)}`}
        data-animal={child.animal}
        data-removed={undo && ""}
        onClickCapture={() => {
          focused.current = row;
        }}
      >
        <Likeness of={child} />
        {undo && (
          <p class="k-unseen" role="status">
            {say("removed")}
          </p>
        )}
        {undo && <Action {...labelled("bring-back")} onClick={() => bringBack(undo)} />}
        {isAsked && <Question name={name} onYes={() => remove(child, row)} onNo={() => setAsked(undefined)} />}
        {!undo && !isAsked && (
          <Action {...labelled("remove")} off={all.length === 1} onClick={() => setAsked(child.place)} />
        )}
      </li>
    );
  }
  return (
    <>
      <p>{say("about-removal")}</p>
      <ul ref={list} class="k-removal">
        {rows.map(drawRow)}
      </ul>
      <Alert text={error} />
    </>
  );
}

/** It takes a tick and then a button, so no tapping on one spot gets past it. */
function Question({ name, onYes, onNo }: { name: string; onYes(): void; onNo(): void }) {
  const { say } = useKit();
  const [isSure, setSure] = useState(false);
  return (
    <div class="k-sure">
      <label>
        <input type="checkbox" checked={isSure} onChange={({ currentTarget }) => setSure(currentTarget.checked)} />
        <span>{say("remove-sure", { name })}</span>
      </label>
      <div class="k-buttons">
        <Action word="remove-yes" main off={!isSure} onClick={onYes} />
        <Action word="remove-no" onClick={onNo} />
      </div>
    </div>
  );
}
