import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { hush, isSpeaking, noteTap, read } from "./queue.ts";
import { recordings } from "./recordings.ts";

const ANNA = { name: "Anna", lang: "de-DE", localService: true };
const DANIEL = { name: "Daniel", lang: "en-GB", localService: true };

let [voices, given, notices] = [[], [], []];
const synthesiser = {
  speaking: false,
  refuses: false,
  getVoices: () => voices,
  speak(utterance) {
    given.push(utterance);
    this.speaking = !this.refuses;
  },
  cancel() {
    this.speaking = false;
  },
};
Object.assign(globalThis, {
  document: { hidden: false },
  speechSynthesis: synthesiser,
  SpeechSynthesisUtterance: class {
    constructor(text) {
      this.text = text;
    }
  },
});
Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
mock.timers.enable({ apis: ["setTimeout", "setInterval"] });

async function pass(time) {
  for (let left = time; left >= 0; left -= 100) {
    await new Promise(setImmediate);
    mock.timers.tick(100);
  }
  await new Promise(setImmediate);
}
const ask = (...phrases) => read({ phrases, lang: "en", owner: {}, tell: (notice) => notices.push(notice) });
const texts = () => given.map(({ text }) => text);

async function finish() {
  given.at(-1).onend();
  await pass(100);
}

beforeEach(async () => {
  hush();
  await pass(100);
  [voices, given, notices] = [[ANNA, DANIEL], [], []];
});

// This one comes first, since a page has only one first tap.
test("what Safari refuses before the first tap holds nothing up, and is said after it", async () => {
  synthesiser.refuses = true;
  ask({ text: "Task" });
  await pass(1000);
  assert.equal(isSpeaking.get(), false);
  synthesiser.refuses = false;
  noteTap();
  await pass(100);
  assert.deepEqual([texts(), isSpeaking.get()], [["Task", "Task"], true]);
});

test("readings of one tap follow each other, and those of the next take their place", async () => {
  ask({ text: "Card" });
  ask({ text: "Verdict" }, { text: "Reason" });
  await pass(100);
  await finish();
  noteTap();
  ask({ text: "Hint" });
  await pass(200);
  await finish();
  assert.deepEqual([texts(), isSpeaking.get()], [["Card", "Verdict", "Hint"], false]);
});

test("a voice that never reports its end is heard out, and then given up", async () => {
  ask({ text: "One" }, { text: "Two" });
  await pass(3000);
  assert.deepEqual(texts(), ["One"]);
  synthesiser.speaking = false;
  await pass(600);
  assert.deepEqual(texts(), ["One", "Two"]);
  await pass(6000);
  assert.deepEqual([isSpeaking.get(), synthesiser.speaking], [false, false]);
});

test("a voice that comes late is waited for, but not by a reading that was stopped meanwhile", async () => {
  voices = [];
  ask({ text: "Old" });
  hush();
  ask({ text: "New" });
  await pass(500);
  voices = [DANIEL];
  await pass(200);
  assert.deepEqual([texts(), notices], [["New"], []]);
});

test("dialect is never given to an English voice", async () => {
  voices = [DANIEL, { ...ANNA, localService: false }];
  ask({ text: "iss guat", term: "is-guad" }, { text: "Fine" });
  await pass(3500);
  assert.deepEqual([texts(), notices], [["Fine"], ["no-german"]]);
});

test("a recording that cannot be played gives way to the computer's guess", async () => {
  globalThis.AudioContext = class {
    state = "running";
    decodeAudioData = () => Promise.reject(new Error("no sound"));
  };
  recordings.set({ has: () => true, load: async () => new ArrayBuffer(0) });
  ask({ text: "iss guat", term: "is-guad" });
  await pass(200);
  assert.deepEqual([given[0].voice, notices], [ANNA, ["guess"]]);
});
