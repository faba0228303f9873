import { Star } from "../course/trail.tsx";
import { Button } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";
import type { Work } from "./work.ts";

/** A button for each task. Whatever it took, a task that is solved has its star. */
export function Steps({ work, current, open }: { work: Work[]; current?: number; open(index: number): void }) {
  const { say } = useKit();
  return (
    <ol class="k-set-steps">
      {work.map(({ end = "open" }, index) => (
        <li key={index}>
          <Button
            data-task={index}
            data-end={end}
            aria-label={say(`set-task-${end}`, { number: index + 1 })}
            aria-current={index === current ? "step" : undefined}
            onClick={() => open(index)}
          >
            <span translate={false}>{index + 1}</span>
            {end === "solved" && <Star />}
          </Button>
        </li>
      ))}
    </ol>
  );
}
