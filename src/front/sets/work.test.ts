import assert from "node:assert/strict";
import { test } from "node:test";
import { type Attempt, begin, choose, finish, hint } from "../course/attempt.ts";
import { withHerName } from "../course/reader.ts";
import type { Question, Table } from "../engine/wire.ts";
import { mistakesOf, stepsOf } from "./mistakes.ts";
import { option, question } from "./samples.ts";
import { afterSkip, afterTry, nextOpen, outcomeOf, type Work } from "./work.ts";

type Act = (attempt: Attempt) => Attempt;
const answer =
  (index: number): Act =>
  (attempt) =>
    choose(attempt, attempt.question.options[index]);

/** One visit, from where the work says that she was. */
function visit(root: Question, acts: Act[], before: Work = {}) {
  let [attempt, work] = [begin(stepsOf(root)[before.step ?? 0]), before];
  for (const act of acts) {
    attempt = act(attempt);
    work = afterTry(work, root, attempt);
  }
  return work;
}

const single = question([option(false), option(true), option(false)]);

test("right at once, after a hint, and after the first of two wrong answers", () => {
  assert.deepEqual(outcomeOf(visit(single, [answer(1)])), { result: "right" });
  assert.deepEqual(outcomeOf(visit(single, [hint, answer(1)])), { result: "tries", mistake: undefined });
  assert.deepEqual(outcomeOf(visit(single, [answer(2), answer(0), answer(1)])), { result: "tries", mistake: 1 });
});

test("neither a reload nor a skip forgets a wrong try, and practising changes nothing", () => {
  const skipped = afterSkip(visit(single, [answer(2)]));
  assert.deepEqual(outcomeOf(skipped), { result: "skipped" });
  assert.deepEqual(outcomeOf(visit(single, [answer(1)], skipped)), { result: "tries", mistake: 1 });
  const right = visit(single, [answer(1)]);
  assert.deepEqual(afterSkip(visit(single, [answer(0)], right)), right);
});

test("stopping too soon is a mistake of its own", () => {
  const all = question([option(true), option(true), option(false)], { all_found: "Yes" });
  assert.equal(visit(all, [answer(0)]).end, undefined);
  const { mistake = -1, end } = visit(all, [answer(0), finish, answer(1), finish]);
  assert.deepEqual([end, mistakesOf(all)[mistake]], ["solved", { question: all }]);
});

test("a question of several steps goes on where she was", () => {
  // biome-ignore lint/suspicious/noThenProperty: the engine calls it so
  const root = question([option(true, { then: single }), option(false)]);
  const halfway = visit(root, [answer(0)]);
  assert.equal(halfway.end, undefined);
  const { mistake = -1, end } = visit(root, [answer(2), answer(1)], halfway);
  assert.equal(end, "solved");
  assert.equal(mistakesOf(root)[mistake].option, single.options[2]);
});

test("the next task is the next open one, and then an earlier one", () => {
  const work: Work[] = [{}, { end: "solved" }, { end: "skipped" }, { helped: true }];
  assert.deepEqual([nextOpen(work, 1), nextOpen(work.slice(0, 3), 1), nextOpen(work.slice(1, 3))], [3, 0, undefined]);
});

test("an exercise keeps the very question that already has her name, so that its answers can be found again", () => {
  const table = { seats: [{ name: "Resi", face: "reader" }] } as Table;
  const hers = withHerName({ ...single, table }, "Fox");
  assert.equal(withHerName(hers, "Fox"), hers);
});
