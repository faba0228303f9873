import type { Question } from "../engine/wire.ts";
import type { Slide } from "../projector/deck.ts";

/** A question for the class, then its answer. Where several are right, the first one is played on. */
export function questionSlides({ prompt, table, options, all_found }: Question, text?: string): Slide[] {
  const right = options.filter((option) => option.right);
  const [{ reason, playout, then, taps }] = right;
  const choices = options.filter((option) => option.taps.length === 0);
  // Pairs of cards overlap, so only one of them can be shown.
  const marked = taps.length > 1 ? taps : right.flatMap((option) => option.taps);
  const told = playout.filter((scene) => scene.text);
  const shown = right.length === 1 && playout.length === 1 && told.length === 0 ? playout[0].table : table;
  return [
    { table, heading: prompt, text, asks: true, choices: choices.map(({ said, label }) => ({ said, label })) },
    { table: shown, heading: all_found ?? reason, choices, right: marked },
    ...told.map((scene) => ({ table: scene.table, heading: scene.text })),
    ...(then ? questionSlides(then) : []),
  ];
}
