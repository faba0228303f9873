import { useMemo, useState } from "preact/hooks";
import type { Pupil } from "../storage/classes.ts";
import { Action } from "../ui/buttons.tsx";
import { useStateOf } from "../ui/cell.ts";
import { Checkbox, Radios } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import { Alert } from "../ui/shell.tsx";
import { Menu } from "./menu.tsx";
import { type Choice, type List, LONGEST_LIST, namesIn, readList } from "./names.ts";
import { MOST_CHILDREN } from "./roster.ts";

const LINES_SHOWN = 4;

interface Props {
  /** Those whom the class has already. */
  present: Pupil[];
  onKeep(names: string[]): void;
  onCancel?(): void;
}

/** A box for names, and what was understood. Nothing but the ticked names leaves it. */
export function Pasting({ present, onKeep, onCancel }: Props) {
  const { say } = useKit();
  const [text, setText] = useState("");
  const isTooLong = text.length > LONGEST_LIST;
  const list = useMemo(() => readList(isTooLong ? "" : text), [text]);
  const [choice = list.guess, choose] = useStateOf<Choice>(list);
  const { names, leftOut } = namesIn(list, choice);
  const [ticks = {}, setTicks] = useStateOf<Record<number, boolean>>(choice);
  const isPresent = (name: string) => present.some((child) => child.name === name);
  const isTicked = (index: number) => ticks[index] ?? !isPresent(names[index]);
  const ticked = names.filter((_, index) => isTicked(index));
  const isTooMany = ticked.length + present.length > MOST_CHILDREN;

  function labelOf(name: string) {
    if (isPresent(name)) return say("is-present", { name });
    return names.indexOf(name) === names.lastIndexOf(name) ? name : say("is-twice", { name });
  }
  function fault() {
    if (isTooLong) return say("too-long", { most: LONGEST_LIST });
    if (isTooMany) return say("too-many", { count: ticked.length + present.length, most: MOST_CHILDREN });
    if (text.trim() && names.length === 0) return say("no-names");
  }
  return (
    <div class="class-part class-pasting">
      <label class="own-field own-title">
        <span>{say("names")}</span>
        {/* Some browsers send what they spell-check to their maker. */}
        <textarea
          rows={6}
          value={text}
          spellcheck={false}
          autocomplete="off"
          aria-describedby="class-about-names"
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <p class="k-hint" id="class-about-names">
        {say("about-names")}
      </p>
      {list.columns.length > 1 && <Choosing list={list} choice={choice} onChange={choose} />}
      <p role="status" class="own-title">
        {names.length > 0 && say("understood", { count: ticked.length })}
      </p>
      {names.length > 0 && names.length <= 3 * MOST_CHILDREN && (
        <ul class="class-found" translate={false}>
          {names.map((name, index) => (
            <li key={index}>
              <Checkbox
                label={labelOf(name)}
                checked={isTicked(index)}
                onChange={(on) => setTicks({ ...ticks, [index]: on })}
              />
            </li>
          ))}
        </ul>
      )}
      {leftOut.length > 0 && (
        <details class="class-left-out" open={leftOut.length <= LINES_SHOWN}>
          <summary>{say("left-out", { count: leftOut.length })}</summary>
          <ul translate={false}>
            {leftOut.slice(0, MOST_CHILDREN).map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        </details>
      )}
      <Alert text={fault()} />
      <div class="k-buttons">
        <Action word="keep-names" main off={ticked.length === 0 || isTooMany} onClick={() => onKeep(ticked)} />
        {onCancel && <Action word="cancel" onClick={onCancel} />}
      </div>
    </div>
  );
}

function Choosing({ list, choice, onChange }: { list: List; choice: Choice; onChange(choice: Choice): void }) {
  const { say } = useKit();
  const columns = list.columns.map(({ index, heading, sample }) => ({
    value: index as number | undefined,
    label: `${heading || say("column", { number: index + 1 })}: ${sample}`,
  }));
  const { first, last } = choice;
  // Taking the other menu's column swaps the two.
  const chooseFirst = (to = first) => onChange({ ...choice, first: to, last: to === last ? first : last });
  const chooseLast = (to?: number) => onChange({ ...choice, last: to, first: to === first ? (last ?? first) : first });
  return (
    <div class="class-choosing">
      {!list.isClear && (
        <Radios
          question={say("unclear")}
          answers={(["line", "cell"] as const).map((value) => ({ value, label: say(`each-${value}`) }))}
          chosen={choice.each}
          onChange={(each) => onChange({ ...choice, each })}
        />
      )}
      {choice.each === "line" && (
        <div class="class-row">
          <Menu label={say("first-names")} options={columns} chosen={first} onChange={chooseFirst} />
          <Menu
            label={say("last-names")}
            options={[{ value: undefined, label: say("no-last-names") }, ...columns]}
            chosen={last}
            onChange={chooseLast}
          />
        </div>
      )}
    </div>
  );
}
