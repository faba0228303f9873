import { useKit } from "../ui/kit.tsx";

/** Each row is a heading, and then figures. */
export const Rows = ({ rows }: { rows: string[][] }) => (
  <tbody>
    {rows.map(([heading, ...figures]) => (
      <tr key={heading}>
        <th scope="row">{heading}</th>
        {figures.map((figure, column) => (
          <td key={column} translate={false}>
            {figure}
          </td>
        ))}
      </tr>
    ))}
  </tbody>
);

export function Scoring({ of: { scoring, totals } }: { of: { scoring: string[]; totals: string[][] } }) {
  const { say } = useKit();
  if (totals.length === 0) return null;
  return (
    <div class="k-scoring">
      <strong>{say("scoring")}</strong>
      <ul>
        {scoring.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <table>
        <thead>
          <tr>
            {["player", "points", "score"].map((word) => (
              <th key={word} scope="col">
                {say(word)}
              </th>
            ))}
          </tr>
        </thead>
        <Rows rows={totals} />
      </table>
    </div>
  );
}
