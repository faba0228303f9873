import assert from "node:assert/strict";
import { test } from "node:test";
import { HIGHEST_NUMBER, type Outcome, type Reading, readCode, resultCode, SIGNS } from "./code.ts";
import { hashOf } from "./digits.ts";
import { setOf } from "./samples.ts";
import { MOST_MISTAKES, MOST_TASKS, type TaskSet } from "./set.ts";

const WAYS: Outcome[] = [
  { result: "right" },
  { result: "tries", mistake: 0 },
  { result: "skipped" },
  { result: "tries" },
];
const outcomesFor = ({ tasks }: TaskSet, shift = 0) => tasks.map((_, index) => WAYS[(index + shift) % WAYS.length]);
const bareCode = (set: TaskSet, number = 17) => resultCode(set, number, outcomesFor(set)).replaceAll(" ", "");
const hardest = (tasks: number): TaskSet => ({
  title: "",
  tasks: setOf(tasks).tasks.map((task) => ({ ...task, mistakes: MOST_MISTAKES })),
});
const sizes = Array.from({ length: MOST_TASKS }, (_, index) => index + 1);

test("a code gives back the set, the number and each outcome", () => {
  const sets = sizes.map((size) => setOf(size));
  for (const set of sets) {
    for (const number of [1, 23, HIGHEST_NUMBER]) {
      const outcomes = outcomesFor(set, number);
      const code = resultCode(set, number, outcomes);
      assert.deepEqual(readCode(code, sets), { set, number, outcomes, code });
    }
  }
});

test("a code of format 1 stays as it is", () => {
  assert.equal(resultCode(setOf(7), 17, outcomesFor(setOf(7))), "57P 48K 265 KT2");
});

test("eight tasks take at most twelve signs, and any set tells five wrong answers of each task apart", () => {
  for (const size of sizes) {
    const set = hardest(size);
    const outcomes = set.tasks.map((): Outcome => ({ result: "tries", mistake: 4 }));
    const code = resultCode(set, 1, outcomes);
    assert.match(code, size <= 8 ? /^\w{3}( \w{3}){2,3}$/ : /^\w{3}( \w{3}){4,6}$/);
    assert.deepEqual((readCode(code, [set]) as Reading).outcomes, outcomes);
  }
});

test("a wrong answer that does not fit is still told as tries", () => {
  const set = hardest(8);
  const outcomes = set.tasks.map((): Outcome => ({ result: "tries", mistake: 14 }));
  assert.deepEqual((readCode(resultCode(set, 1, outcomes), [set]) as Reading).outcomes[0], { result: "tries" });
});

test("every wrong, missing or added sign and every swap is a typing mistake", () => {
  for (const set of sizes.map((size) => setOf(size))) {
    const code = bareCode(set);
    const slips = [...code].flatMap((_, at) => [
      ...[...SIGNS].flatMap((sign) => [1, 0].map((gone) => code.slice(0, at) + sign + code.slice(at + gone))),
      code.slice(0, at) + code.slice(at + 1),
      ...[...code.slice(at + 1)].map((other, gap) => {
        const signs = [...code];
        [signs[at], signs[at + 1 + gap]] = [other, code[at]];
        return signs.join("");
      }),
    ]);
    for (const slip of slips) if (slip !== code) assert.equal(readCode(slip, [set]).fault, "mistyped", slip);
  }
});

test("case, spaces, dashes and look-alikes are forgiven", () => {
  const set = setOf(8);
  const alike: Record<string, string> = { 0: "O", 1: "l", 2: "Z", 5: "S", 6: "G", 8: "B" };
  for (let number = 1; number <= HIGHEST_NUMBER; number += 1) {
    const typed = [...bareCode(set, number)].map((sign) => alike[sign] ?? sign.toLowerCase()).join(" -");
    assert.equal((readCode(typed, [set]) as Reading).code, resultCode(set, number, outcomesFor(set)));
  }
});

test("a code is not read against another title, another order or a changed question", () => {
  const set = setOf(7);
  const [first, ...rest] = set.tasks;
  const others = [
    setOf(7, "Dienstag"),
    { ...set, tasks: [...rest, first] },
    { ...set, tasks: [{ ...first, mark: first.mark + 1 }, ...rest] },
  ];
  assert.equal(readCode(bareCode(set), others).fault, "other-set");
  assert.equal(readCode(bareCode(set), [set, { ...set }]).fault, undefined);
});

test("a code that fits two sets is given to neither", () => {
  const set = hardest(8);
  const code = bareCode(set);
  // The first of the titles 0, 1, 2 … with which it does.
  const read = readCode(code, [set, { ...set, title: "23266" }]);
  assert.equal(read.fault === "ambiguous" && read.readings?.length, 2);
});

test("few random codes pass the check signs, and none of these passes the seal", () => {
  const sets = [setOf(7)];
  const faults = Array.from({ length: 5000 }, (_, seed) => {
    const signs = Array.from({ length: 12 }, (_, at) => SIGNS[Number(hashOf(`${seed} ${at} ${seed}`) % 23n)]);
    return readCode(signs.join(""), sets).fault;
  });
  assert.deepEqual(new Set(faults), new Set(["mistyped", "other-set"]));
  assert.ok(faults.filter((fault) => fault === "other-set").length < 20);
});

test("other text is no code", () => {
  for (const text of ["", " ", "https://example.org/de/course/set.html#1", "A".repeat(1e6)]) {
    assert.equal(readCode(text, [setOf(7)]).fault, "not-a-code");
  }
});
