import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, choose, finish, hint, isOpen, retry, stepOn, tap, verdictsOnTable } from "./attempt.ts";
import { afterVerdict, chooseRound } from "./rounds.ts";

const option = (right, taps, more = {}) => ({ right, reason: `because of ${taps}`, taps, playout: [], ...more });

test("every right card has to be found, and stopping early gets a nudge", () => {
  const options = [option(true, ["HA"]), option(true, ["HK"], { missed: "look again" })];
  const early = finish(tap(begin({ options, all_found: "well done" }), "HA"));
  assert.deepEqual([early.solved, early.helped, early.message.text], [undefined, true, "look again"]);
  assert.equal(finish(tap(early, "HK")).solved, true);
});

test("two cards are one answer, and only the latest wrong pair is marked", () => {
  const options = [option(false, ["HA", "HK"]), option(false, ["HA", "S7"]), option(true, ["HK", "S7"])];
  const attempt = ["HA", "HK", "S7", "HA"].reduce(tap, begin({ options }));
  assert.deepEqual(verdictsOnTable(attempt), { HA: "wrong", S7: "wrong" });
});

test("a wrong answer plays out and can be tried again, and a hint counts as help", () => {
  const wrong = option(false, [], { playout: [{ text: "and so" }] });
  const question = { hint: "think", options: [wrong, option(true, [])] };
  const shown = stepOn(choose(begin(question), wrong));
  assert.deepEqual([shown.message.text, isOpen(shown), isOpen(retry(shown))], ["and so", false, true]);
  assert.equal(choose(begin(question), question.options[1]).helped, undefined);
  assert.equal(choose(hint(begin(question)), question.options[1]).helped, true);
});

test("a round asks missed words first, then new ones, and a word that is missed again after two others", () => {
  const words = [..."abcdefghij"].map((key) => ({ key, questions: { hear: { options: [] } } }));
  const known = { ...Object.fromEntries(words.slice(2).map(({ key }, times) => [key, times + 1])), b: 0 };
  const round = chooseRound(words, "hear", known);
  const keys = ({ asked }) => asked.map(({ word }) => word.key).join("");
  assert.deepEqual([round, afterVerdict(round, 0, true), afterVerdict(round, 1, false)].map(keys), [
    "bacdefgh",
    "bacdefgh",
    "bacdaefgh",
  ]);
});
