// The grid as a file that a German Excel opens by a double click.

import Papa from "papaparse";
import type { Pupil } from "../storage/classes.ts";
import type { Say } from "../ui/words.ts";
import type { Column, Returned } from "./overview.ts";

// Without this mark, Excel garbles umlauts.
const UTF_8 = "\ufeff";
const COUNTED = ["right", "tries", "skipped"] as const;
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** Whole numbers in cells of their own: Excel would take "3/4" for a date. What is not handed in stays empty. */
export function csvOf(children: Pupil[], sets: Returned[], columns: Column[], say: Say) {
  const header = [
    ...["number", "name", "sets-in", "sets-missing"].map((word) => say(`csv-${word}`)),
    ...columns.flatMap(({ skill }) => COUNTED.map((word) => `${skill.name}: ${say(word)}`)),
  ];
  const rows = children.map(({ id, number, name }) => {
    const handedIn = sets.filter(({ outcomes }) => outcomes.has(id)).length;
    const counts = columns.flatMap(({ tallies }) => COUNTED.map((result) => tallies.get(id)?.[result] ?? ""));
    return [number, name, handedIn, sets.length - handedIn, ...counts];
  });
  return `${UTF_8}${Papa.unparse([header, ...rows], { delimiter: ";", escapeFormulae: FORMULA })}\r\n`;
}
