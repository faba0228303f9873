// Prints what a device holds after a year of sets, and a code for each child.
// Arguments: classes, children, sets, tasks. The catalogue is on stdin.

import { readFileSync } from "node:fs";
import { marksOf, NO_RESULTS, withMarks } from "../src/front/class/marks.ts";
import { addClass } from "../src/front/class/roster.ts";
import { unpack } from "../src/front/engine/unpack.ts";
import { resultCode } from "../src/front/sets/code.ts";
import { bookQuestions, bookTask, readySet } from "../src/front/sets/questions.ts";
import { classStore, resultsStore } from "../src/front/storage/classes.ts";
import { deviceWith } from "../src/front/storage/device.test.ts";

const [classes, children, sets, tasks] = process.argv.slice(2).map(Number);
const catalogue = unpack(JSON.parse(readFileSync(0, "utf8")));
const questions = bookQuestions(catalogue);
const FIRST = ["Anna", "Maximilian", "Ayşe", "Korbinian", "Lea", "Jörg", "Marie-Sophie"];
const LAST = ["Huber", "Öztürk", "Niedermaier", "Kovač", "Bauer", "Schwarzenberger"];

let seed = 1;
function below(limit: number) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}
const several = <Item>(length: number, make: (index: number) => Item) => Array.from({ length }, (_, index) => make(index));

const { stores, texts } = deviceWith();
for (let index = 0; index < classes; index += 1) {
  const id = addClass(stores, `${index + 1}b`, several(children, (child) => `${FIRST[child % FIRST.length]} ${LAST[child % LAST.length]}`));
  let results = NO_RESULTS;
  for (let week = 1; week <= sets; week += 1) {
    const set = { title: `Woche ${week}`, tasks: several(tasks, () => bookTask(questions[below(questions.length)])) };
    for (const child of classStore(stores, id).get().children) {
      const outcome = () => (below(10) < child.number % 5 ? { result: "tries", mistake: 0 } : { result: "right" });
      if (below(20) > 0) results = withMarks(results, set, child.id, [marksOf(several(tasks, outcome))]);
    }
  }
  resultsStore(stores, id).set(results);
}
const ready = readySet(catalogue.ready[0]);
const outcomes = () => ready.tasks.map(() => ({ result: below(3) > 0 ? "right" : "tries" }));
console.log(JSON.stringify({ texts, codes: several(children, (child) => resultCode(ready, child + 1, outcomes())) }));
