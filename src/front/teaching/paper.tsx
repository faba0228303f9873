import type { CardTable } from "../storage/tournaments.ts";
import { useKit } from "../ui/kit.tsx";
import { Child, called, type Entrant, Holders, withId } from "./child.tsx";

interface Seating {
  rounds: CardTable[][];
  roster: Entrant[];
}

export const Lines = ({ of: lines }: { of: string[] }) => (
  <ul>
    {lines.map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);

/** All that a tournament needs where there is no device. The list and the slips show only in print. */
export function Paper({ scoring, ...seating }: Seating & { scoring: string[] }) {
  const { say } = useKit();
  return (
    <div>
      <h3>{say("stars")}</h3>
      <Lines of={scoring} />
      <h3>{say("seating")}</h3>
      <Rounds {...seating} />
      <StarList {...seating} />
      <div class="plan-slips">
        {seating.roster.map((child) => (
          <Slip key={child.id} child={child} {...seating} />
        ))}
      </div>
    </div>
  );
}

function Rounds({ rounds, roster }: Seating) {
  const { say } = useKit();
  const drawTable = ({ hands }: CardTable, table: number) => (
    <tr key={table}>
      <th scope="row">{say("table", { number: table + 1 })}</th>
      <td>
        {hands.map((ids, hand) => (
          <Holders key={hand} ids={ids} roster={roster} />
        ))}
      </td>
    </tr>
  );
  return (
    <div class="plan-rounds">
      {rounds.map((tables, round) => (
        <table key={round}>
          <caption>{say("round", { number: round + 1 })}</caption>
          <tbody>{tables.map(drawTable)}</tbody>
        </table>
      ))}
    </div>
  );
}

function StarList({ rounds, roster }: Seating) {
  const { say } = useKit();
  const columns = [...rounds.map((_, round) => say("round", { number: round + 1 })), say("total")];
  return (
    <div class="plan-list">
      <h3>{say("list")}</h3>
      <p>{say("list-help")}</p>
      <table>
        <thead>
          <tr>
            {[say("name"), ...columns].map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {roster.map((child) => (
            <tr key={child.id}>
              <th scope="row">
                <Child of={child} />
              </th>
              {columns.map((column) => (
                <td key={column} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Her table in each round, and the places, of which she circles hers. */
function Slip({ child, rounds, roster }: Seating & { child: Entrant }) {
  const { say } = useKit();
  function drawStop(tables: CardTable[], round: number) {
    const at = tables.findIndex(({ hands }) => hands.flat().includes(child.id));
    if (at < 0) return null;
    const { hands } = tables[at];
    const partner = hands.find((ids) => ids.includes(child.id))?.find((id) => id !== child.id);
    const facts = { number: at + 1, partner: partner ? called(say, withId(roster, partner)) : "" };
    return (
      <tr key={round}>
        <td>{say("round", { number: round + 1 })}</td>
        <th>{say(partner ? "table-with" : "table", facts)}</th>
        <td>{hands.map((_, place) => place + 1).join(" ")}</td>
      </tr>
    );
  }
  return (
    <div>
      <p>
        <Child of={child} />
        {!child.name && <span class="plan-blank">{say("name")}</span>}
        <small>{say("my-place")}</small>
      </p>
      <table>
        <tbody>{rounds.map(drawStop)}</tbody>
      </table>
    </div>
  );
}
