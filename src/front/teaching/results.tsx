import type { CardTable } from "../storage/tournaments.ts";
import { Action, Button, Icon } from "../ui/buttons.tsx";
import { flag, useKit } from "../ui/kit.tsx";
import { called, type Entrant, Holders, withId } from "./child.tsx";
import { allLevel, cleared, isFinished, isLevelWithPrevious, placeOf, withLevelSwitched, withNext } from "./places.ts";
import type { Running } from "./running.ts";
import { hasResult, withRound } from "./tournament.ts";

type Edit = (table: CardTable) => CardTable;

/** A round's tables, at which the teacher taps the children in the order in which they finished. */
export function Results({ running: { tournament, roster, change }, round }: { running: Running; round: number }) {
  function edit(index: number, how: Edit) {
    change((now) => {
      const tables = now.rounds[round].map((table, at) => (at === index ? how(table) : table));
      return withRound(now, round, tables);
    });
  }
  return (
    <div class="plan-results">
      {tournament.rounds[round].map((table, index) => (
        <Result key={index} table={table} number={index + 1} roster={roster} onEdit={(how) => edit(index, how)} />
      ))}
    </div>
  );
}

interface Props {
  table: CardTable;
  number: number;
  roster: Entrant[];
  onEdit(how: Edit): void;
}

function Result({ table, number, roster, onEdit }: Props) {
  const { say } = useKit();
  function drawHand(ids: string[], hand: number) {
    const place = placeOf(table, hand);
    const child = ids.map((id) => called(say, withId(roster, id))).join(" + ") || say("adult");
    return (
      <div key={hand} class="plan-finisher">
        <Button class="plan-tap" off={Boolean(place)} onClick={() => onEdit((now) => withNext(now, hand))}>
          <Holders ids={ids} roster={roster} />
          <Medal place={place && place.ahead + 1} />
        </Button>
        {place && table.places[0][0] !== hand && (
          <Button
            class="k-button plan-level"
            aria-label={say("level", { child })}
            title={say("level", { child })}
            aria-pressed={isLevelWithPrevious(table, hand)}
            onClick={() => onEdit((now) => withLevelSwitched(now, hand))}
          >
            <Icon name="level" />
          </Button>
        )}
      </div>
    );
  }
  const [word, how] = hasResult(table) ? (["clear", cleared] as const) : (["all-level", allLevel] as const);
  return (
    <div class="plan-result" role="group" aria-label={say("table", { number })} data-done={flag(isFinished(table))}>
      <div class="plan-result-head">
        <strong>{say("table", { number })}</strong>
        {isFinished(table) && <Icon name="tick" />}
        <Action key={word} word={word} data-key={`table-${number}`} onClick={() => onEdit(how)} />
      </div>
      {table.hands.map(drawHand)}
    </div>
  );
}

export function Medal({ place }: { place?: number }) {
  const { say } = useKit();
  if (!place) return <span class="plan-medal" />;
  return (
    <span class="plan-medal" data-place={place} role="img" aria-label={say("place", { place })} translate={false}>
      {place}.
    </span>
  );
}
