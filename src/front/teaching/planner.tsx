import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Plan, PlannerPage } from "../engine/wire.ts";
import { Action } from "../ui/buttons.tsx";
import { NumberField, Radios } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import { Shell } from "../ui/shell.tsx";

/** Shows one of the plans that Python made. */
export function Planner({ state }: { state: PlannerPage }) {
  const { say } = useKit();
  const games = Object.keys(state.plans);
  const [game, setGame] = useState(games[0]);
  const [children, setChildren] = useState<number | string>(state.children);
  const plans = state.plans[game];
  const plan = plans.find((plan) => plan.children === children);
  const [low, high] = [plans[0].children, plans[plans.length - 1].children];
  return (
    <div class="planner">
      <Shell label={say("label")}>
        <div class="k-form">
          <NumberField label={say("children")} value={children} min={low} max={high} onChange={setChildren} />
          <Radios
            question={say("game")}
            answers={games.map((value) => ({ value, label: value }))}
            chosen={game}
            onChange={setGame}
          />
          {plan && <Action word="print" main onClick={() => print()} />}
        </div>
      </Shell>
      <div class="plan-summary" role="status">
        {plan ? <h2>{plan.title}</h2> : <p>{say("out-of-range", { low, high })}</p>}
        {plan && <List lines={plan.needs} />}
      </div>
      {plan && (
        <div>
          <h3>{say("stars")}</h3>
          <List lines={plan.scoring} />
          <h3>{say("seating")}</h3>
          <p>{say("numbers", { children: plan.children })}</p>
          <Rounds plan={plan} />
          <Slips plan={plan} />
        </div>
      )}
    </div>
  );
}

const List = ({ lines }: { lines: string[] }) => (
  <ul>
    {lines.map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);

function Rounds({ plan }: { plan: Plan }) {
  const { say } = useKit();
  const drawTable = (hands: string[], table: number) => (
    <tr key={table}>
      <th scope="row">{say("table", { number: table + 1 })}</th>
      <td>
        {hands.map((hand) => (
          <Fragment key={hand}>
            <span>{hand}</span>{" "}
          </Fragment>
        ))}
      </td>
    </tr>
  );
  return (
    <div class="plan-rounds">
      {plan.rounds.map((tables, round) => (
        <table key={round}>
          <caption>{say("round", { number: round + 1 })}</caption>
          <tbody>{tables.map(drawTable)}</tbody>
        </table>
      ))}
    </div>
  );
}

/** On paper only: a slip for each child, with its tables and a box for each round's stars. */
function Slips({ plan }: { plan: Plan }) {
  const { say } = useKit();
  const row = (round: string, stop: string) => (
    <tr key={round}>
      <td>{round}</td>
      <td>{stop}</td>
      <td>☆</td>
    </tr>
  );
  return (
    <div class="plan-slips">
      {plan.routes.map((stops, child) => (
        <div key={child}>
          <p>
            <b>{say("slip", { number: child + 1 })}</b>
            <span>{say("name")}</span>
          </p>
          <table>
            {stops.map((stop, round) => row(say("round", { number: round + 1 }), stop))}
            {row("", say("total"))}
          </table>
        </div>
      ))}
    </div>
  );
}
