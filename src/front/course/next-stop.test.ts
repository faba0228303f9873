import assert from "node:assert/strict";
import { test } from "node:test";
import { nextStop } from "./next-stop.ts";

const route = ["GAME", "a", "b", "MATCH", "c", "FINAL"].map((star) => ({ star, is_game: star < "a" }));
const after = (...stars) => nextStop(route, stars, true)?.star;

test("the journey begins with a game, and games follow their runs", () => {
  assert.deepEqual([after(), after("GAME"), after("a", "b"), after("a", "b", "MATCH")], ["GAME", "a", "MATCH", "c"]);
});

test("she goes on from her latest stage, and comes back at the end for what she left out", () => {
  assert.deepEqual([after("c", "a"), after("a", "c"), after("c", "FINAL")], ["b", "FINAL", "GAME"]);
  assert.equal(after(...route.map(({ star }) => star)), undefined);
});

test("neither a game from further on nor a star off the route moves her", () => {
  assert.equal(after("a", "MATCH", "day/2026-01-01"), "b");
});

test("where no game can run, the way leads past them", () => {
  assert.equal(nextStop(route, ["a", "b"], false).star, "c");
});
