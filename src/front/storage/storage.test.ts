import assert from "node:assert/strict";
import { test } from "node:test";
import { backupOf, restore } from "./backup.ts";
import { deviceWith, match } from "./device.test.ts";
import { storesIn } from "./kept.ts";
import { moveOntoShelf, onShelf, shelveMatch, takeUpMatch } from "./shelf.ts";
import { openArea } from "./store.ts";

const STARS = { format: 1, stars: ["cards/ober"] };
const TABLES = { format: 1, links: ["rules=1&game=bieten", "rules=1&game=wallachen"] };

test("a damaged value is put aside by the first change, and not before", () => {
  const { texts, stores } = deviceWith({ "karteln.progress": "{torn" });
  assert.deepEqual([stores.progress.get(), stores.progress.trouble()], [null, "damaged"]);
  assert.deepEqual({ ...texts }, { "karteln.progress": "{torn" });
  stores.progress.set(STARS);
  const aside = { format: 1, key: "karteln.progress", text: "{torn" };
  assert.deepEqual(Object.values(texts).map(JSON.parse), [STARS, aside]);
  assert.equal(stores.progress.trouble(), undefined);
});

for (const [trouble, text, isFull] of [
  ["newer", '{"format":2}', false],
  ["unsaved", "{torn", true],
  ["unsaved", '{"format":1}', true],
]) {
  test(`over ${text}, ${isFull ? "with no room, " : ""}changes last as long as the page`, () => {
    const { texts, state, stores } = deviceWith({ "karteln.progress": text });
    state.isFull = isFull;
    for (const _ of [1, 2]) stores.progress.set(STARS);
    assert.deepEqual([stores.progress.get(), stores.progress.trouble()], [STARS, trouble]);
    assert.deepEqual({ ...texts }, { "karteln.progress": text });
  });
}

test("blocked storage works on in memory", () => {
  const { progress } = storesIn(openArea(() => assert.fail("blocked")));
  progress.set(STARS);
  assert.deepEqual([progress.get(), progress.trouble()], [STARS, "unsaved"]);
});

test("another tab's change wins over what could not be saved", () => {
  const { texts, state, stores } = deviceWith();
  state.isFull = true;
  stores.progress.set(STARS);
  texts["karteln.progress"] = '{"format":1,"stars":[]}';
  assert.deepEqual(stores.progress.get().stars, []);
});

test("the old tables move onto the shelf once, in their order, and only where there is room", () => {
  const { texts, state, stores } = deviceWith({ "karteln.table": TABLES });
  const links = () => onShelf(stores, "table").map(({ link }) => link);
  state.isFull = true;
  moveOntoShelf(stores);
  assert.deepEqual([links(), Object.keys(texts)], [TABLES.links, ["karteln.table"]]);
  state.isFull = false;
  for (const _ of [1, 2]) {
    texts["karteln.table"] = JSON.stringify(TABLES);
    moveOntoShelf(stores);
  }
  assert.deepEqual([links(), Object.keys(texts).length], [TABLES.links, 2]);
});

test("a match gives up its place only once it is safe", () => {
  const { state, stores } = deviceWith({ "karteln.match.bieten": match("old") });
  assert.equal(shelveMatch(stores, "bieten"), true);
  stores.match("bieten").set(match("new"));
  const [{ id }] = onShelf(stores, "match");
  state.isFull = true;
  assert.equal(takeUpMatch(stores, id, "bieten", match("old")), false);
  assert.deepEqual([stores.match("bieten").get().record, onShelf(stores, "match").length], ["new", 1]);
  stores.match("bieten").set(match("new, and a move that is not saved"));
  assert.equal(shelveMatch(stores, "bieten"), false);
  stores.match("bieten").set(match("new"));
  state.isFull = false;
  assert.equal(takeUpMatch(stores, id, "bieten", match("old")), true);
  assert.deepEqual(
    onShelf(stores, "match").map((item) => item.match.record),
    ["new"],
  );
});

test("restoring keeps both states of a table that has changed, and what cannot be read", async () => {
  const item = (link) => ({ format: 1, changed: 1, kind: "table", link });
  const backup = backupOf(deviceWith({ "karteln.shelf.a": item("then"), "karteln.later": "?", other: "" }).stores);
  const { texts, stores } = deviceWith({ "karteln.shelf.a": item("now") });
  for (const _ of [1, 2]) assert.equal(await restore(stores, backup), "restored");
  assert.deepEqual(
    onShelf(stores, "table")
      .map(({ link }) => link)
      .sort(),
    ["now", "then"],
  );
  assert.deepEqual([texts["karteln.later"], Object.keys(texts).length], ["?", 3]);
});

for (const [result, text] of [
  ["no-backup", ""],
  ["no-backup", '{"karteln":"backup","format":1,"values":{"karteln.a":"1","session":"1"}}'],
  ["backup-newer", '{"karteln":"backup","format":2}'],
]) {
  test(`${result} changes nothing: ${text}`, async () => {
    const { texts, stores } = deviceWith();
    assert.deepEqual([await restore(stores, text), Object.keys(texts)], [result, []]);
  });
}

test("a full device says that it has not restored everything", async () => {
  const { state, stores } = deviceWith();
  state.isFull = true;
  assert.equal(await restore(stores, backupOf(deviceWith({ "karteln.progress": STARS }).stores)), "no-room");
});
