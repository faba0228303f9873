import assert from "node:assert/strict";
import { test } from "node:test";
import { fileOf, LARGEST_MEGABYTES, readFile } from "./file.ts";
import { trimmed } from "./trimming.ts";
import { MOST_SAMPLES, RATE, wavOf } from "./wav.ts";

/** Each part is its seconds and its loudness. */
const sound = (...parts: [number, number][]) =>
  Float32Array.from(
    parts.flatMap(([seconds, peak]) =>
      Array.from({ length: Math.round(seconds * RATE) }, (_, index) => peak * Math.sin(index / 9)),
    ),
  );
const secondsOf = (samples: Float32Array | null) => Number(((samples?.length ?? 0) / RATE).toFixed(2));

test("the silence round the words goes, and a pause between them stays", () => {
  const take = sound([1, 0.002], [0.4, 0.3], [0.5, 0.002], [0.3, 0.1], [2, 0.002]);
  assert.equal(secondsOf(trimmed(take)), 1.68);
});

test("a knock on the tablet is neither a word nor part of one", () => {
  assert.equal(trimmed(sound([1, 0.001], [0.04, 0.9], [1, 0.001])), null);
  assert.equal(secondsOf(trimmed(sound([0.04, 0.9], [1, 0], [0.5, 0.05], [1, 0], [0.04, 0.9]))), 0.98);
});

test("silence, a hum and an empty take are no words", () => {
  for (const take of [sound([2, 0]), sound([2, 0.002]), sound([2, 0.03]), sound(), sound([0.05, 0.5])]) {
    assert.equal(trimmed(take), null);
  }
});

test("words that fill the whole take are kept whole", () => {
  assert.equal(secondsOf(trimmed(sound([5, 0.4]))), 5);
});

test("a soft voice and a loud one come out alike", () => {
  for (const peak of [0.06, 1]) {
    assert.equal(Math.max(...(trimmed(sound([1, 0], [0.5, peak], [1, 0])) ?? [])).toFixed(2), "0.90");
  }
});

const TERMS = ["guad", "schaugn"];
const GUAD = wavOf(Float32Array.of(0, 1, -1));
// As Python's `wave` writes it.
const GUAD_IN_BASE64 = "UklGRioAAABXQVZFZm10IBAAAAABAAEAIlYAAESsAAACABAAZGF0YQYAAAAAAP9/AYA=";
const fileWith = (changes: object) =>
  JSON.stringify({ karteln: "voices", format: 1, recordings: { guad: GUAD_IN_BASE64 }, ...changes });
const read = (text: string) => readFile(new Blob([text]), TERMS);

test("a file of format 1 is written and read", async () => {
  assert.deepEqual(JSON.parse(fileOf(new Map([["guad", GUAD]]))), JSON.parse(fileWith({})));
  assert.deepEqual(await read(`\ufeff${fileWith({})}\r\n`), { found: new Map([["guad", GUAD]]), unknown: 0 });
});

test("terms that this edition lacks are counted", async () => {
  const recordings = { guad: GUAD_IN_BASE64, servus: GUAD_IN_BASE64 };
  assert.deepEqual(await read(fileWith({ recordings })), { found: new Map([["guad", GUAD]]), unknown: 1 });
});

test("a bad file is refused with its cause", async () => {
  const lasting = (samples: number) => fileOf(new Map([["guad", wavOf(new Float32Array(samples))]]));
  const withSchaugn = (schaugn: unknown) => fileWith({ recordings: { guad: GUAD_IN_BASE64, schaugn } });
  const damaged = ["", "?", 7, null, GUAD_IN_BASE64.slice(0, -4), GUAD_IN_BASE64.replace("IlYA", "RKwA")];
  const refusals = [
    ...[fileWith({}).slice(0, -9), fileWith({ format: "1" }), fileWith({ recordings: [] })].map((text) => [
      text,
      { problem: "file-changed" },
    ]),
    ...["null", "RIFF", "{}"].map((text) => [text, { problem: "no-voices" }]),
    ["", { problem: "file-empty" }],
    ...damaged.map((schaugn) => [withSchaugn(schaugn), { problem: "damaged", term: "schaugn" }]),
    [fileWith({ karteln: "backup" }), { problem: "is-backup" }],
    [fileWith({ format: 2, recordings: 0 }), { problem: "file-newer" }],
    [fileWith({ recordings: {} }), { problem: "no-terms" }],
    [lasting(MOST_SAMPLES + 1), { problem: "too-long", term: "guad" }],
  ];
  for (const [text, refusal] of refusals) assert.deepEqual(await read(text), refusal);
  assert.ok("found" in (await read(lasting(MOST_SAMPLES))));
});

test("a file that is too large is not read", async () => {
  const file = { size: LARGEST_MEGABYTES * 1e6 + 1, text: assert.fail };
  assert.deepEqual(await readFile(file, TERMS), { problem: "too-large" });
});
