import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { PlannerPage } from "../engine/wire.ts";
import type { Tournament } from "../storage/tournaments.ts";
import { note, noted } from "../storage/visit.ts";
import { Action } from "../ui/buttons.tsx";
import { NumberField, Radios } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import { Shell } from "../ui/shell.tsx";
import { Attendance } from "./attendance.tsx";
import { type Entrant, numbered } from "./child.tsx";
import { Lines, Paper } from "./paper.tsx";
import { begun, planFor, seated, sizesOf } from "./tournament.ts";

interface Choices {
  game: string;
  count: number | string;
  absent: string[];
}

interface Props {
  page: PlannerPage;
  classId: string;
  pupils?: Entrant[];
  onBegin(tournament: Tournament): void;
  children: ComponentChildren;
}

/** Who is here and what they play, with the plan that Python made for that. */
export function Setup({ page, classId, pupils, onBegin, children }: Props) {
  const { say } = useKit();
  const noteName = `plan ${classId}`;
  const [choices, setChoices] = useState<Choices>(
    noted<Choices>(noteName).get() ?? { game: Object.keys(page.games)[0], count: page.children, absent: [] },
  );
  function choose(changes: Partial<Choices>) {
    setChoices({ ...choices, ...changes });
    note({ [noteName]: { ...choices, ...changes } });
  }
  const game = page.games[choices.game];
  const sizes = sizesOf(game);
  const here = pupils?.filter(({ id }) => !choices.absent.includes(id));
  const plan = planFor(game, here?.length ?? choices.count);
  const roster = here ?? numbered(plan?.children ?? 0);
  const present = roster.map(({ id }) => id);
  return (
    <div class="planner">
      <Shell label={say("label")}>
        <div class="k-form">
          {children}
          {pupils ? (
            <Attendance roster={pupils} absent={choices.absent} onChange={(absent) => choose({ absent })} />
          ) : (
            <NumberField
              label={say("children")}
              value={choices.count}
              min={sizes.low}
              max={sizes.high}
              onChange={(count) => choose({ count })}
            />
          )}
          <Radios
            question={say("game")}
            answers={Object.entries(page.games).map(([value, { title }]) => ({ value, label: title }))}
            chosen={choices.game}
            onChange={(game) => choose({ game })}
          />
          {plan && (
            <div class="k-buttons">
              <Action word="begin" main onClick={() => onBegin(begun(choices.game, game.minutes, plan, present))} />
              <Action word="print" onClick={() => print()} />
            </div>
          )}
        </div>
      </Shell>
      <div class="plan-summary" role="status">
        {plan ? <h2>{plan.title}</h2> : <p>{say(pupils ? "present-range" : "out-of-range", sizes)}</p>}
        {plan && <Lines of={plan.needs} />}
        {plan && !pupils && <p>{say("numbers", { children: plan.children })}</p>}
      </div>
      {plan && <Paper scoring={plan.scoring} rounds={seated(plan, present)} roster={roster} />}
    </div>
  );
}
