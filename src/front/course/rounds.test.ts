import assert from "node:assert/strict";
import { test } from "node:test";
import { afterVerdict, chooseRound, inWriting, withoutEar } from "./rounds.ts";

const word = (key) => ({ key, questions: { ear: { options: [] }, bubble: { options: [] } } });
const modes = ({ asked }) => asked.map(({ word, mode }) => `${word.key} ${mode}`);

test("a word that the device cannot say is never asked by ear", () => {
  const words = [word("a"), withoutEar(word("b"))];
  assert.deepEqual(modes(chooseRound(words, "ear", {})), ["a ear"]);
  assert.deepEqual(modes(chooseRound(words.slice(1), "ear", {})), ["b bubble"]);
});

test("a word that had to be written comes back written, and the others stay as they are", () => {
  const missed = afterVerdict(chooseRound([word("a"), word("b")], "ear", { a: 0 }), 0, false);
  assert.deepEqual(modes(inWriting(missed, "a")), ["a bubble", "b ear", "a bubble"]);
});
