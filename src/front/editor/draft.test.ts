import assert from "node:assert/strict";
import { test } from "node:test";
import { newDraft, titleOf, withGame, withTitle } from "./draft.ts";

const form = (game, counts) => ({
  game,
  usual_players: 3,
  names: [..."ABCDEF"],
  rules: [],
  seatings: counts.map((count) => Array(count)),
});
const FORMS = [form("bieten", [3, 5]), form("wallachen", [3])];

test("whatever is done in another game, a deal comes back as it was", () => {
  const work = { players: 5, cards: { 4: ["HA"] }, steps: [{}, { seat: 0, move: "guad" }], step: 1 };
  const draft = { ...newDraft(FORMS), ...work };
  const other = withGame(draft, FORMS[1]);
  assert.deepEqual([other.players, other.steps], [3, [{}]]);
  const { parked, sound: _, ...back } = withGame({ ...other, cards: { 0: ["S7"] } }, FORMS[0]);
  assert.deepEqual([back, parked.wallachen.cards], [draft, { 0: ["S7"] }]);
});

test("a title in the reader's language can be emptied and typed anew", () => {
  const draft = {
    ...newDraft(FORMS),
    title: "plain",
    headings: { de: { title: "Deutsch" }, en: { title: "English" } },
  };
  const emptied = withTitle(draft, "de", "");
  assert.deepEqual(
    [emptied, withTitle(emptied, "de", "N")].map((typed) => titleOf(typed, "de")),
    ["", "N"],
  );
  assert.equal(titleOf(emptied, "en"), "English");
});
