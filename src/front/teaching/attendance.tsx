import { useState } from "preact/hooks";
import { Action } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useKit } from "../ui/kit.tsx";
import { Alert } from "../ui/shell.tsx";
import { Child, type Entrant } from "./child.tsx";
import type { Running } from "./running.ts";
import { planFor, sizesOf, withPresent } from "./tournament.ts";

const SPARE_NUMBERS = 4;

interface Props {
  roster: Entrant[];
  absent: string[];
  onChange(absent: string[]): void;
}

export function Attendance({ roster, absent, onChange }: Props) {
  const { say } = useKit();
  const isHere = ({ id }: Entrant) => !absent.includes(id);
  const toggle = ({ id }: Entrant) =>
    onChange(absent.includes(id) ? absent.filter((one) => one !== id) : [...absent, id]);
  return (
    <fieldset>
      <legend>{say("who-is-here")}</legend>
      <div class="plan-attendance">
        {roster.map((child) => (
          <label key={child.id}>
            <input type="checkbox" checked={isHere(child)} onInput={() => toggle(child)} />
            <Child of={child} />
          </label>
        ))}
      </div>
      <p class="k-hint">{say("present", { count: roster.filter(isHere).length })}</p>
    </fieldset>
  );
}

/** For a child who comes late or leaves. Nothing changes until it is applied. */
export function ComingAndGoing(props: { running: Running; hasClass: boolean; onClose(): void }) {
  const { say } = useKit();
  const { tournament, game, roster, change } = props.running;
  const offered = props.hasClass
    ? roster
    : roster.slice(0, Math.max(...tournament.present.map(Number)) + SPARE_NUMBERS);
  const ids = offered.map(({ id }) => id);
  const [absent, setAbsent] = useState(ids.filter((id) => !tournament.present.includes(id)));
  const present = ids.filter((id) => !absent.includes(id));
  const isPossible = planFor(game, present.length);
  function apply() {
    change((now) => withPresent(now, game, present));
    props.onClose();
  }
  return (
    <Dialog title={say("attendance")} question={say("attendance-help")} onClose={props.onClose}>
      <div class="k-form">
        <Attendance roster={offered} absent={absent} onChange={setAbsent} />
        <Alert text={isPossible ? undefined : say("present-range", sizesOf(game))} />
        <Action word="apply" main off={!isPossible} onClick={apply} />
      </div>
    </Dialog>
  );
}
