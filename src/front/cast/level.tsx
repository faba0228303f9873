import type { Skill } from "../engine/wire.ts";
import { flag } from "../ui/kit.tsx";

const PEAKS = ["M1 13l4-6 4 6z", "M10.5 13l4.5-9 4.5 9z", "M21 13l5-12 5 12z"];

/** How well the computer plays: one, two or three of three rising peaks, and the word. */
export const Level = ({ skill: { rank, name } }: { skill: Skill }) => (
  <span class="k-level">
    <svg viewBox="0 0 32 14" aria-hidden="true">
      {PEAKS.map((peak, index) => (
        <path key={peak} d={peak} data-reached={flag(index < rank)} />
      ))}
    </svg>
    <span>{name}</span>
  </span>
);
