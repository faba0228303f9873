import assert from "node:assert/strict";
import { test } from "node:test";
import { connect } from "../engine/line.ts";
import { cell } from "../ui/cell.ts";
import { makeSession } from "./session.ts";
import { readTableLink, tableLink } from "./table-link.ts";

const FORM = {
  game: "kein-stich",
  rules: [
    { key: "target", usual: 11, answers: [], number: { low: 3, high: 99 } },
    { key: "kontra", usual: true, answers: [{ value: true }, { value: false }] },
  ],
};
const TABLE = { game: FORM.game, name: "Zur Post (1.)", rules: { target: 15, kontra: false }, french: true };
const LINK = `#${tableLink(TABLE, FORM)}`;

for (const after of ["", ".", ").", "!", "%22", "%E2%80%9C.", "*"]) {
  test(`a rules link opens with "${after}" after it`, () =>
    assert.deepEqual(readTableLink(LINK + after, [FORM]), TABLE));
}

test("a rules link that is cut anywhere, or has a value that no rule has, is refused", () => {
  const cut = [...LINK].map((_, length) => LINK.slice(0, length)).slice("#rules=".length);
  for (const link of [...cut, LINK.replace("15", "2"), LINK.replace("false", "no"), LINK.replace("target", "aim")]) {
    assert.deepEqual(readTableLink(link, [FORM]), { fault: "rules-damaged" }, link);
  }
});

/** A match whose requests are answered when the test says so. Its record is just a text. */
function table(record) {
  const asked = [];
  const kept = cell({ record });
  const ask = (action, { saved }) => new Promise((resolve) => asked.push({ action, saved, resolve }));
  const session = makeSession({ ask }, kept);
  session.open();
  async function answer(index, next, bots_next = false) {
    asked[index].resolve({ value: { saved: { record: next }, screen: { bots_next } } });
    await new Promise(setImmediate);
  }
  return { asked, kept, session, answer };
}

test("a move that the computer had ready is dropped once the reader has undone theirs", async () => {
  const { asked, kept, session, answer } = table("a");
  await answer(0, "a", true);
  session.send("play/undo", {});
  await answer(1, "a and the computer's");
  session.showNext();
  await answer(2, "before a");
  assert.deepEqual(
    asked.map(({ action }) => action),
    ["play/pass-tablet", "play/bots", "play/undo"],
  );
  assert.deepEqual([kept.get().record, session.moment.get().next], ["before a", undefined]);
});

test("a match that has moved on elsewhere is followed, and not overwritten", async () => {
  const { asked, kept, session, answer } = table("a");
  await answer(0, "a");
  session.send("play/move", {});
  kept.set({ record: "elsewhere" });
  await answer(1, "a and mine");
  assert.deepEqual([kept.get(), asked[2].action, asked[2].saved], [{ record: "elsewhere" }, "play/show", kept.get()]);
});

test("a request outlasts the engine's failure, whichever widget starts it anew", async () => {
  const sent = [];
  const engine = connect("en", (message) => sent.push(message));
  const asked = engine.ask("play/show", {});
  for (const news of [{ failed: "memory" }, { progress: 0 }, { progress: 1 }]) engine.hear(news);
  assert.deepEqual(sent, [sent[0], sent[0]]);
  engine.hear({ id: sent[0].id, value: ["x", [0, 0]] });
  assert.deepEqual(await asked, { value: ["x", "x"] });
});
