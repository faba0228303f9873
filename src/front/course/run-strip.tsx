import type { Stage, Stop } from "../engine/wire.ts";
import { flag, useKit } from "../ui/kit.tsx";
import { Animal, Scene } from "./map/place.tsx";
import { useProgress } from "./progress.ts";
import { Star } from "./trail.tsx";

interface Props {
  run: Stop;
  stages: Stage[];
  current: Stage;
}

/** The run that she is in, with a picture for each stage. */
export function RunStrip({ run: { title, place, points, tiles = [] }, stages, current }: Props) {
  const { say, art } = useKit();
  const { stars } = useProgress();
  return (
    <nav class="k-run" aria-label={title}>
      <Scene of={place} />
      <ol class="k-trail">
        {stages.map((stage, index) => {
          const isDone = stars.includes(points[index].star);
          return (
            <li key={stage.name}>
              <a
                href={`#${stage.name}`}
                title={stage.title}
                aria-label={say(isDone ? "stone-done" : "stone", { number: index + 1, title: stage.title })}
                aria-current={stage === current ? "step" : undefined}
                data-done={flag(isDone)}
              >
                <img src={art(tiles[index])} alt="" />
                {isDone && <Star />}
                {stage === current && <Animal />}
              </a>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
