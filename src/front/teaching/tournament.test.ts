import assert from "node:assert/strict";
import { test } from "node:test";
import type { GamePlans } from "../engine/wire.ts";
import type { CardTable } from "../storage/tournaments.ts";
import { allLevel, isFinished, withLevelSwitched, withNext } from "./places.ts";
import { missingResults, placedOf, standingsOf, topOf } from "./standings.ts";
import { tiling } from "./tiling.ts";
import { asClock, isRunning, MINUTE, paused, started, timeLeft, timerOf, withMinutes } from "./timer.ts";
import { begun, betterSeating, inRound, withPresent, withRound } from "./tournament.ts";

const STARS = [[], [], [[12, 6], [0]], [[12, 9, 6], [6, 3], [0]]];

/** "1+2 3 4|5 6 7" is two tables, with one shared hand. */
const plan = (children: number, ...rounds: string[]) => ({
  children,
  title: "",
  needs: [],
  scoring: [],
  rounds: rounds.map((round) =>
    round.split("|").map((table) => table.split(" ").map((hand) => hand.split("+").map(Number))),
  ),
});
const gameFor = (fewest_hands: number): GamePlans => ({
  title: "",
  minutes: 6,
  fewest_hands,
  plans: [
    plan(5, "1+2 3+4 5", "1+3 2+5 4"),
    plan(6, "1 2 3|4 5 6", "1 2 4|3 5 6"),
    plan(7, "1+2 3 4|5 6 7", "1 2 5|3+4 6 7"),
  ],
});
const game = gameFor(3);
const six = begun("", 6, game.plans[1], [..."abcdef"]);
const written = (tables: CardTable[]) =>
  tables.map(({ hands }) => hands.map((ids) => ids.join("") || "-").join(" ")).join("|");
const tapped = (table: CardTable, ...hands: number[]) => hands.reduce(withNext, table);

test("the last place needs no tap, and a second tap on a child changes nothing", () => {
  const [table] = six.rounds[0];
  assert.ok(!isFinished(tapped(table, 2, 2)));
  assert.deepEqual(tapped(table, 2, 2, 0).places, [[2], [0], [1]]);
});

test("any neighbours can be made level, and parted again", () => {
  const table = tapped(six.rounds[0][0], 2, 0);
  assert.deepEqual(withLevelSwitched(table, 1).places, [[2], [0, 1]]);
  assert.deepEqual([0, 1].reduce(withLevelSwitched, table).places, [[2, 0, 1]]);
  assert.deepEqual([0, 1, 0].reduce(withLevelSwitched, table).places, [[2], [0, 1]]);
});

test("partners both get their hand's stars, and half a result gives none", () => {
  const seven = begun("", 6, game.plans[2], [..."abcdefg"]);
  const [first, second] = seven.rounds[0];
  const scored = withRound(seven, 0, [tapped(first, 0, 2), tapped(second, 1)]);
  const lines = standingsOf(scored, STARS, [..."abcdefgh"]).map(({ id, place, stars }) => `${place}${id}${stars}`);
  assert.deepEqual(lines, ["1a12", "1b12", "3d6", "4c0", "4e0", "4f0", "4g0"]);
  assert.deepEqual(missingResults(scored), [{ round: 1, table: 2 }]);
  assert.deepEqual(missingResults(seven), []);
});

test("a child who leaves moves nobody in this round, and is in no later one", () => {
  const left = withPresent(six, game, [..."acdef"]);
  assert.deepEqual(left.rounds.map(written), ["a c -|d e f", "ad cf e"]);
  assert.equal(written(withPresent(six, gameFor(2), [..."acdef"]).rounds[0]), "a c|d e f");
  assert.equal(written(withPresent(left, game, [..."abcdef"]).rounds[0]), "a c b|d e f");
  assert.equal(written(betterSeating(left, game) ?? []), "ac de f");
  assert.equal(betterSeating(six, game), undefined);
});

test("results outlast all coming and going", () => {
  const scored = withRound(six, 0, [allLevel(six.rounds[0][0]), six.rounds[0][1]]);
  const late = withPresent(scored, game, [..."abcdefg"]);
  assert.deepEqual(late.rounds.map(written), ["a b c|dg e f", "a b e|cd f g"]);
  assert.equal(betterSeating(late, game), undefined);
  assert.deepEqual(withPresent(scored, game, [..."bcdef"]).rounds[0], scored.rounds[0]);
  assert.deepEqual(withPresent(inRound(six, 1), game, [..."bcdef"]).rounds[0], six.rounds[0]);
  assert.equal(withPresent(six, game, ["a"]), six);
});

const ranked = (...all: number[]) =>
  all.map((stars, at) => ({ id: String(at), stars, place: 1 + all.filter((other) => other > stars).length }));

test("the top places never show who is last, nor leave her as the only one out", () => {
  const cases: [number[], number, number][] = [
    [[12, 0], 0, 1],
    [[6, 6], 0, 0],
    [[12, 6, 0], 1, 1],
    [[9, 9, 0], 0, 2],
    [[12, 8, 4, 0], 2, 2],
    [[12, 4, 4, 4], 1, 1],
    [[9, 8, 7, 6, 5, 4], 3, 3],
    [[9, 8, 7, 7, 5, 4, 3, 2], 4, 4],
    [[9, 9, 9, 9, 5, 4, 3, 2], 4, 4],
    [[0, 0, 0, 0, 0], 0, 0],
  ];
  for (const [stars, shown, named] of cases) {
    assert.deepEqual([topOf(ranked(...stars)).length, placedOf(ranked(...stars)).length], [shown, named], `${stars}`);
  }
});

test("the timer pauses, runs out, and takes a minute more", () => {
  const running = started(withMinutes(timerOf(6 * MINUTE), -1, 0), 1000);
  assert.equal(asClock(timeLeft(running, 62_500)), "3:59");
  assert.equal(timeLeft(paused(running, 1000 + MINUTE), 99 * MINUTE), 4 * MINUTE);
  assert.equal(timeLeft(running, 0), 5 * MINUTE, "a clock that is put back adds no time");
  assert.ok(!isRunning(running, 6 * MINUTE));
  assert.deepEqual(withMinutes(running, 1, 9 * MINUTE), { length: 5 * MINUTE, left: MINUTE, since: 9 * MINUTE });
  assert.equal(started(running, 9 * MINUTE).left, 5 * MINUTE);
  assert.deepEqual(withMinutes(timerOf(MINUTE), -1, 0), timerOf(MINUTE));
});

test("tiles take the columns in which they are largest", () => {
  assert.deepEqual(tiling(6, { width: 10, height: 10 }, { width: 900, height: 700 }), { columns: 3, em: 30 });
  assert.deepEqual(tiling(6, { width: 10, height: 10 }, { width: 400, height: 900 }), { columns: 2, em: 20 });
});
