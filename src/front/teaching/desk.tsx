import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Action } from "../ui/buttons.tsx";
import { useStateOf } from "../ui/cell.ts";
import { useAsking } from "../ui/dialog.tsx";
import { Radios } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import { Shell } from "../ui/shell.tsx";
import { ComingAndGoing } from "./attendance.tsx";
import { Certificates } from "./certificates.tsx";
import { Clock, ClockButtons } from "./clock.tsx";
import { NextRound } from "./next-round.tsx";
import { Paper } from "./paper.tsx";
import { isOpen } from "./places.ts";
import { Ranking } from "./ranking.tsx";
import { Results } from "./results.tsx";
import type { Running } from "./running.ts";
import { ScreenChoice } from "./screen.tsx";
import { missingResults, topOf } from "./standings.ts";
import { betterSeating, inRound, planFor, withRound } from "./tournament.ts";

/** A round, or one of the two other parts. */
type Part = number | "standings" | "certificates";

interface Props {
  running: Running;
  hasClass: boolean;
  onProject(isApart: boolean): void;
  onEnd(): void;
  children: ComponentChildren;
}

/** Where the teacher runs the tournament. */
export function Desk({ running, hasClass, onProject, onEnd, children }: Props) {
  const { say } = useKit();
  const { tournament, game, roster } = running;
  const [part = tournament.round, setPart] = useStateOf<Part>(tournament.round);
  const [isCallingRoll, setCallingRoll] = useState(false);
  const [question, isSure] = useAsking();
  const plan = planFor(game, tournament.present.length);
  const parts: { value: Part; label: string }[] = [
    ...tournament.rounds.map((_, value) => ({ value, label: say("round", { number: value + 1 }) })),
    { value: "standings", label: say("standings") },
    { value: "certificates", label: say("certificates") },
  ];
  return (
    <div class="planner">
      <Shell label={say("label")} likeliest={[".plan-parts :checked"]}>
        <div class="k-form plan-desk">
          {children}
          <h2>{plan?.title}</h2>
          <div class="plan-row">
            <Clock timer={tournament.timer} />
            <ClockButtons running={running} />
          </div>
          <div class="plan-row">
            <Action word="projector" icon="screen" onClick={() => onProject(false)} />
            <Action word="second-window" onClick={() => onProject(true)} />
            <ScreenChoice running={running} />
          </div>
          <Radios class="k-chips plan-parts" question={say("part")} answers={parts} chosen={part} onChange={setPart} />
          {typeof part === "number" ? (
            <Round key={part} running={running} round={part} onDone={() => setPart("standings")} />
          ) : (
            <Missing running={running} />
          )}
          {part === "standings" && <Standings running={running} />}
          {part === "certificates" && <Certificates running={running} />}
          <div class="k-buttons plan-foot">
            <Action word="attendance" onClick={() => setCallingRoll(true)} />
            {part !== "certificates" && <Action word="print" onClick={() => print()} />}
            <Action word="end" onClick={async () => (await isSure(say("end-question"), "end")) && onEnd()} />
          </div>
        </div>
        {isCallingRoll && (
          <ComingAndGoing running={running} hasClass={hasClass} onClose={() => setCallingRoll(false)} />
        )}
        {question}
      </Shell>
      <div class="plan-in-print">
        <h2>{plan?.title}</h2>
        <Paper
          scoring={plan?.scoring ?? []}
          rounds={tournament.rounds}
          roster={roster.filter(
            ({ id }) => tournament.present.includes(id) || running.standings.some((one) => one.id === id),
          )}
        />
      </div>
    </div>
  );
}

function Round({ running, round, onDone }: { running: Running; round: number; onDone(): void }) {
  const { say } = useKit();
  const { tournament, game, change } = running;
  const tables = tournament.rounds[round];
  const done = tables.filter((table) => !isOpen(table)).length;
  const isCurrent = round === tournament.round;
  const better = isCurrent && betterSeating(tournament, game);
  function showStandings() {
    change((now) => ({ ...now, shown: "top" }));
    onDone();
  }
  return (
    <>
      {!isCurrent && (
        <div class="plan-row plan-notice">
          <p>{say("other-round", { number: tournament.round + 1 })}</p>
          <Action word="play-this" onClick={() => change((now) => inRound(now, round))} />
        </div>
      )}
      {better && (
        <div class="plan-row plan-notice">
          <p>{say("reseat-help")}</p>
          <Action word="reseat" onClick={() => change((now) => withRound(now, round, better))} />
        </div>
      )}
      <p class="k-hint">{say("how-to-tap")}</p>
      <Results running={running} round={round} />
      <div class="plan-row">
        <p role="status">{say("tables-done", { done, all: tables.length })}</p>
        <Action word="to-standings" onClick={showStandings} />
        {isCurrent && <NextRound running={running} main={done === tables.length} />}
      </div>
    </>
  );
}

function Missing({ running }: { running: Running }) {
  const { say } = useKit();
  const tables = missingResults(running.tournament).map((table) => say("missing-table", table));
  return tables.length > 0 ? <p class="k-error">{say("missing", { tables: tables.join("; ") })}</p> : null;
}

/** Her screen may be mirrored on the wall, so here too the whole list is folded away. */
function Standings({ running }: { running: Running }) {
  const { say } = useKit();
  const top = topOf(running.standings);
  return (
    <>
      {top.length > 0 ? <Ranking of={top} roster={running.roster} /> : <p>{say("well-played")}</p>}
      <details>
        <summary>{say("own-list")}</summary>
        <Ranking of={running.standings} roster={running.roster} />
      </details>
      <div class="k-buttons">
        <NextRound running={running} />
      </div>
    </>
  );
}
