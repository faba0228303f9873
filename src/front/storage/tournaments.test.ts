import assert from "node:assert/strict";
import { test } from "node:test";
import { backupOf, restore } from "./backup.ts";
import { deviceWith } from "./device.test.ts";
import { UNREAD } from "./store.ts";
import { lastPlaying, TOURNAMENT, tournamentStore } from "./tournaments.ts";

const tournament = (changed, places = []) => ({
  ...{ format: 1, changed, game: "toy", present: ["x", "y"], round: 0, shown: "top" },
  ...{ rounds: [[{ hands: [["x"], ["y"]], places }]], timer: { length: 1, left: 1 } },
});
const having = (value) => deviceWith({ [`${TOURNAMENT}a`]: value }).stores;

test("a backup brings a tournament along, the later one goes on, and the device's is never lost", async () => {
  const backup = backupOf(having(tournament(5)));
  for (const [here, goesOn, putAside] of [
    [null, 5, 0],
    [9, 9, 0],
    [2, 5, 1],
  ]) {
    const stores = here ? having(tournament(here)) : deviceWith().stores;
    for (const _ of [1, 2]) assert.equal(await restore(stores, backup, async () => true), "restored");
    assert.deepEqual(tournamentStore(stores, "a").get(), tournament(goesOn));
    assert.equal(stores.area.keys(UNREAD).length, putAside);
  }
});

test("a result or a round that cannot be is damage", () => {
  for (const value of [tournament(1, [[2]]), tournament(1, [[0], [0]]), { ...tournament(1), round: 1 }]) {
    assert.equal(tournamentStore(having(value), "a").trouble(), "damaged");
  }
});

test("the tournament that was touched last is found", () => {
  const { stores } = deviceWith({ [`${TOURNAMENT}a`]: tournament(1), [`${TOURNAMENT}b`]: tournament(2) });
  assert.equal(lastPlaying(stores, ["a", "b", "c"]), "b");
  assert.equal(lastPlaying(stores, ["c"]), undefined);
});
