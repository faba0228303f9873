import { Star } from "../course/trail.tsx";
import { useKit } from "../ui/kit.tsx";
import { Child, type Entrant, withId } from "./child.tsx";
import { Medal } from "./results.tsx";
import type { Standing } from "./standings.ts";

export function Rank({ of: { id, place, stars }, roster }: { of: Standing; roster: Entrant[] }) {
  const { say } = useKit();
  return (
    <li class="plan-rank">
      <Medal place={place} />
      <Child of={withId(roster, id)} />
      <span class="plan-stars" role="img" aria-label={say("star-count", { count: stars })} translate={false}>
        {stars}
        <Star />
      </span>
    </li>
  );
}

export const Ranking = ({ of: standings, roster }: { of: Standing[]; roster: Entrant[] }) => (
  <ul class="plan-ranking">
    {standings.map((standing) => (
      <Rank key={standing.id} of={standing} roster={roster} />
    ))}
  </ul>
);
