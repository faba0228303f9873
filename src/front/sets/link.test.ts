import assert from "node:assert/strict";
import { test } from "node:test";
import { encode } from "uqr";
import type { Engine } from "../engine/line.ts";
import { readSet, setLink } from "./link.ts";
import { loadQuestion, readySet } from "./questions.ts";
import { catalogue, setOf, stages } from "./samples.ts";
import { SEEDS, setId, type TaskSet } from "./set.ts";

const EDITION = "https://schule.example.org/karteln/de/";
const facts = { kind: "toy/pick", mark: 77, mistakes: 3 };
const mixed: TaskSet = {
  title: "Für die 2b <b>🦊",
  tasks: [
    ...setOf(2).tasks,
    { from: "fresh", seed: SEEDS - 1, ...facts },
    { from: "position", record: "1.11.0aZ09zzAA00", about: "bid rot", ...facts },
  ],
};
const link = setLink(mixed, EDITION);

test("a link holds the whole set, also after a messenger has had it", () => {
  for (const set of [mixed, setOf(1, ""), setOf(20, "🦊".repeat(60))]) {
    assert.deepEqual(readSet(setLink(set, EDITION), catalogue), { set });
  }
  for (const sent of [`${link}).`, `${link.slice(0, -9)}\n ${link.slice(-9)}`, `${link}%20`]) {
    assert.deepEqual(readSet(sent, catalogue), { set: mixed });
  }
});

test("a link of format 1 stays as it is", () => {
  assert.equal(
    link,
    `${EDITION}course/set.html#v1.97.ByqsQsGLYGxoQwg48aaozm1FvHmZ0dW538PKWOQmpx5Si3Q5BrHDxAh2wl4hoCUUtiX1Z5laITnOv6XCiIll0yTCvGnz1BcGT`,
  );
  assert.equal(setId(mixed), "edpdnr7tte4m");
});

test("a title that a link must shorten or mend leaves the set the same", () => {
  for (const title of [" x ", "ä".repeat(200), "🦊".slice(0, 1), `${"a".repeat(59)} b`]) {
    const { set } = readSet(setLink(setOf(2, title), EDITION), catalogue);
    assert.equal(set && setId(set), setId(setOf(2, title)));
  }
});

test("eight tasks make a coarse QR code", () => {
  assert.ok(encode(setLink(setOf(8, "Hausaufgabe Montag"), EDITION), { ecc: "L", border: 0 }).size <= 49);
});

test("every cut and every wrong sign is noticed", () => {
  for (let at = link.indexOf("#") + 2; at < link.length; at += 1) {
    assert.equal(readSet(link.slice(0, at), catalogue).fault, "cut-short");
    const changed = link.slice(0, at) + (link[at] === "7" ? "8" : "7") + link.slice(at + 1);
    assert.ok(readSet(changed, catalogue).fault, changed);
  }
});

test("each fault has its name", () => {
  const faults = ["", "#", "#v2.5.abcde", "#nonsense", "#2", `#${"v".repeat(1e6)}`].map(
    (text) => readSet(text, catalogue).fault,
  );
  assert.deepEqual(faults, ["empty", "empty", "newer", "damaged", "other-edition", "damaged"]);
  assert.equal(readSet(link, { ...catalogue, paths: [] }).fault, "other-edition");
});

test("a ready-made set's link is its number, and its id does not depend on the language", () => {
  const set = readySet(catalogue.ready[0]);
  assert.equal(setLink(set, EDITION), `${EDITION}course/set.html#1`);
  assert.deepEqual(readSet("#1", catalogue), { set });
  assert.equal(setId({ ...set, title: "Die erste" }), setId(set));
});

test("a question that has changed is not loaded, and one of the book's needs no engine", async () => {
  const giving = (mark: number) =>
    ({ ask: async () => ({ value: { ...stages[0].asked, mark } }) }) as unknown as Engine;
  const [held, , fresh] = mixed.tasks;
  assert.equal((await loadQuestion(held, catalogue, {} as Engine))?.question, stages[0].asked.question);
  assert.equal(await loadQuestion({ ...held, mark: 5 }, catalogue, {} as Engine), undefined);
  assert.ok(await loadQuestion(fresh, catalogue, giving(fresh.mark)));
  assert.equal(await loadQuestion(fresh, catalogue, giving(5)), undefined);
});
