import assert from "node:assert/strict";
import { test } from "node:test";
import { MOST_TASKS } from "../sets/set.ts";
import { backupOf, restore } from "../storage/backup.ts";
import { deviceWith } from "../storage/device.test.ts";
import { handOut, ownSets, saveSet } from "../storage/sets.ts";
import { toPosition, viewAt } from "./address.ts";
import { withTasks } from "./changes.ts";
import { withoutTelling } from "./paper.ts";

const task = (seed) => ({ from: "fresh", kind: "cards/suit", seed, mark: 1, mistakes: 3 });
const titles = (stores) => ownSets(stores).map(({ set }) => set.title);

test("a set changes in its place until it is handed out", () => {
  const { stores } = deviceWith();
  saveSet(stores, "a", { title: "One", tasks: [task(1)] });
  assert.equal(saveSet(stores, "a", { title: "Two", tasks: [task(1)] }), "a");
  handOut(stores, "a");
  assert.notEqual(saveSet(stores, "a", { title: "Three", tasks: [task(1)] }), "a");
  assert.deepEqual(titles(stores).sort(), ["Three", "Two"]);
});

test("a backup's set is added beside one that has changed since, and only once", async () => {
  const { stores } = deviceWith();
  saveSet(stores, "a", { title: "Then", tasks: [task(1)] });
  const backup = backupOf(stores);
  saveSet(stores, "a", { title: "Now", tasks: [task(2)] });
  for (const _ of [1, 2]) assert.equal(await restore(stores, backup, async () => true), "restored");
  assert.deepEqual(titles(stores).sort(), ["Now", "Then"]);
});

test("a set takes no task twice, and nothing past its limit", () => {
  const full = Array.from({ length: MOST_TASKS }, (_, seed) => task(seed));
  assert.deepEqual(withTasks(full.slice(0, -1), full.slice(-2)), full);
  assert.equal(withTasks(full, [task(99)]), undefined);
});

test("only the earliest moment of a deal goes on paper", () => {
  const [late, early, stage, laterStage] = [
    { deal: 7, step: 9 },
    { deal: 7, step: 2 },
    { deal: 0, step: 1 },
    { deal: 0, step: 5 },
  ];
  assert.deepEqual(withoutTelling([late, early, stage, laterStage]), ["tells", early, stage, laterStage]);
});

test("an address names its view", () => {
  assert.deepEqual(viewAt("#ready-first-game/slips"), { name: "ready", id: "first-game", output: "slips" });
  assert.deepEqual(viewAt(toPosition("1.3.abc", 4)), { name: "position", step: 4, link: "1.3.abc" });
  assert.deepEqual(viewAt("#how-it-works"), { name: "list" });
});
