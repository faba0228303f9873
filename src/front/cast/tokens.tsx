import { flag } from "../ui/kit.tsx";
import { heapsOf, written } from "./counting.ts";

/** Points as counters alone, for a place that gives the number in its own words. */
export const Counters = ({ count }: { count: number }) => (
  <span class="k-counters" data-owed={flag(count < 0)} aria-hidden="true">
    {heapsOf(count).map(({ worth, counters }, heap) => (
      <span key={heap} class="k-heap">
        {Array.from({ length: counters }, (_, index) => (
          <span key={index} class="k-counter" data-worth={worth > 1 ? worth : undefined} />
        ))}
      </span>
    ))}
  </span>
);

/** Counters first, and the number second. A `total` has no plus sign. */
export const Tokens = ({ count, total }: { count: number; total?: boolean }) => (
  <span class="k-tokens" translate={false}>
    <Counters count={count} />
    <span class="k-amount">{written(count, !total)}</span>
  </span>
);
