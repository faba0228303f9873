import assert from "node:assert/strict";
import test from "node:test";
import type { Question } from "../engine/wire.ts";
import { longestWords } from "./longest.ts";
import { withHerName } from "./reader.ts";

function task(face: string) {
  const table = { seats: [{ name: "Sepp", face }] };
  const last = { prompt: "Toni waits for Sepp.", hint: "", table, options: [] };
  // biome-ignore lint/suspicious/noThenProperty: the wire's name for the next question
  const option = (reason: string) => ({ reason, playout: [{ table, text: "Sepp passes." }], then: last });
  return { prompt: "Pass?", hint: "Look.", table, options: [option("Yes."), option("No.")] } as unknown as Question;
}

test("she has her own name at her seat and in every sentence, and branches still share their questions", () => {
  const { table, options } = withHerName(task("reader"), "Owl");
  assert.equal(table.seats[0].name, "Owl");
  assert.equal(options[0].playout[0].text, "Owl passes.");
  assert.equal(options[0].then?.prompt, "Toni waits for Owl.");
  assert.equal(options[0].then, options[1].then);
});

test("she keeps her animal on a table that comes later", () => {
  const question = { ...task("reader"), options: task("sepp").options };
  assert.deepEqual(withHerName(question, "Owl").options[0].playout[0].table.seats, [{ name: "Owl", face: "reader" }]);
});

test("players whom she only watches keep their names", () => {
  assert.equal(withHerName(task("sepp"), "Owl").table.seats[0].name, "Sepp");
});

test("room is kept for words that come only later", () => {
  assert.deepEqual(longestWords(task("sepp")), { prompt: "Toni waits for Sepp.", message: "Sepp passes." });
});
