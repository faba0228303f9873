import type { Pupil } from "../storage/classes.ts";
import { flag, useKit } from "../ui/kit.tsx";
import { type Column, inParts, type Returned, type Standing, standingOf, tasksIn } from "./overview.ts";
import { Who } from "./who.tsx";

// As many as fit across a page of A4.
const MOST_COLUMNS = 14;
const MOST_LEVEL_HEADINGS = 6;

const STANDINGS: Standing[] = ["right", "tries", "skipped", "missing"];

/** The styles draw a tick, a ring, an arrow or a dash, so that it needs no colour. */
export const Sign = ({ of }: { of: Standing }) => <i class="class-sign" data-standing={of} />;

export function Grid({ columns, sets, children }: { columns: Column[]; sets: Returned[]; children: Pupil[] }) {
  const { say } = useKit();
  const isSeveral = sets.length > 1;
  const parts = inParts(columns, MOST_COLUMNS);

  function drawCell(column: Column, child: Pupil) {
    const standing = standingOf(column, child);
    const tally = column.tallies.get(child.id);
    return (
      <td key={column.skill.key} data-standing={standing}>
        <Sign of={standing} />
        <span class="k-unseen">{say(standing)}</span> {tally && <small>{`${tally.right}/${tasksIn(tally)}`}</small>}
      </td>
    );
  }
  const drawPart = (part: Column[], index: number) => (
    <div
      key={index}
      class="class-grid"
      role="group"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      aria-label={say("grid", { part: index + 1, of: parts.length })}
    >
      <table data-many={flag(part.length > MOST_LEVEL_HEADINGS)}>
        <thead>
          <tr>
            <th scope="col">{say("child")}</th>
            {isSeveral && (
              <th scope="col">
                <span>{say("sets-in")}</span>
              </th>
            )}
            {part.map(({ skill }) => (
              <th key={skill.key} scope="col">
                <span>{skill.name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {children.map((child) => (
            <tr key={child.id}>
              <th scope="row">
                <Who child={child} />
              </th>
              {isSeveral && (
                <td>
                  <small>{`${sets.filter(({ outcomes }) => outcomes.has(child.id)).length}/${sets.length}`}</small>
                </td>
              )}
              {part.map((column) => drawCell(column, child))}
            </tr>
          ))}
          <tr class="class-sum">
            <th scope="row">{say("sum")}</th>
            {isSeveral && <td />}
            {part.map(({ skill, standings }) => (
              <td key={skill.key}>
                <small>{`${[...standings.values()].filter((each) => each === "right").length}/${standings.size}`}</small>
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
  return (
    <>
      <ul class="class-key">
        {STANDINGS.map((standing) => (
          <li key={standing}>
            <Sign of={standing} /> <span>{say(standing)}</span>
          </li>
        ))}
      </ul>
      <p class="k-hint">{say(isSeveral ? "about-several" : "about-one")}</p>
      {parts.map(drawPart)}
    </>
  );
}
