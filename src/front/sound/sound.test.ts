import assert from "node:assert/strict";
import { test } from "node:test";
import { bestVoice } from "./device-voices.ts";
import { effectBetween, isPlainToSee, newBubbles } from "./happenings.ts";
import { inWords, phrasesOf } from "./phrases.ts";
import { matchLines, matchNews, stepLines } from "./scripts.ts";

const say = (key) => key.replace("sign.", "");
const voice = (name, lang, more = {}) => ({ name, lang, localService: true, default: false, ...more });

test("only a local voice of the right language will do", () => {
  const others = [voice("Cloud", "de-DE", { localService: false, default: true }), voice("Daniel", "en-GB")];
  assert.equal(bestVoice([...others, voice("Dene", "den")], "de", []), undefined);
  assert.equal(bestVoice([...others, voice("Android", "de_DE")], "de", []).name, "Android");
});

test("a plain voice goes before a joke, and the reader's region before another", () => {
  const voices = [voice("Bad News", "en-GB", { default: true }), voice("Karen", "en-AU"), voice("Daniel", "en-GB")];
  assert.equal(bestVoice(voices, "en", ["en-GB"]).name, "Daniel");
});

for (const [written, spoken] of [
  ["Your points: +1.", "Your points: plus 1"],
  ["Toni −2, Resi -3", "Toni minus 2, Resi minus 3"],
  ["3 / 12", "3 of 12"],
  ["2 × 3 = 6", "2 times 3 equals 6"],
  ["7–10 cards, 3:2", "7 to 10 cards, 3 against 2"],
  ["Herz-10 im 3. Stich", "Herz-10 im 3. Stich"],
]) {
  test(`"${written}" is spoken as "${spoken}"`, () => assert.equal(inWords(written, say), spoken));
}

test("a quoted term is a phrase of its own, and any other quotation is not", () => {
  const terms = [{ term: "is-guad", said: "Is guad", respelled: "iss guat" }];
  const phrases = (lines) => phrasesOf(lines, { terms, loans: {} }, say).map(({ text, term }) => [text, term]);
  for (const text of ["Toni: „Is guad!“, and “no”.", "Toni: “is guad”, and “no”."]) {
    assert.deepEqual(phrases(text), [
      ["Toni:", undefined],
      ["iss guat", "is-guad"],
      ["and “no”.", undefined],
    ]);
  }
  assert.deepEqual(phrases([null, "…", [{ said: "Servus" }]]), [["Servus", ""]]);
});

test("an English voice is told how to say an Unter", () => {
  const lexicon = { terms: [], loans: { Unter: "OON-ter" } };
  assert.equal(phrasesOf("An Unter, in Unterdorf.", lexicon, say)[0].text, "An oon-ter, in Unterdorf.");
});

const slots = (cards) =>
  cards
    .split(" ")
    .flatMap((card) => (card ? [{ card: card.replace("*", ""), mark: card.endsWith("*") ? "winning" : "" }] : []));
const table = (hand, front, bubble) => ({
  seats: [{ hand: slots(hand), front: slots(front), bubble }],
  rows: [],
  piles: [],
});

test("a card and a trick are heard, but not a step back or a look through other eyes", () => {
  const steps = [table("HA HK H9", ""), table("HK H9", "HA"), table("H9", "HA* HK"), table("", "HA* HK H9")];
  assert.deepEqual(
    [0, 1, 2].map((step) => effectBetween(steps[step], steps[step + 1])),
    ["card", "trick", "card"],
  );
  assert.equal(effectBetween(steps[2], steps[1]), undefined);
  assert.equal(effectBetween(steps[1], table("back back", "HA")), undefined);
});

test("a bubble speaks once", () => {
  const calling = () => table("HA", "", { said: "Schaugn" });
  assert.deepEqual(newBubbles(table("HA", ""), calling()), [{ said: "Schaugn" }]);
  assert.deepEqual(newBubbles(calling(), calling()), []);
});

test("a card that is face down, or has its corner covered, has no name", () => {
  const shown = { ...table("HA back", ""), piles: [{ slots: [{ card: "EO", mark: "masked" }] }] };
  assert.deepEqual(
    ["HA", "back", "EO", "GU"].filter((card) => isPlainToSee(shown, card)),
    ["HA"],
  );
});

test("a secret commentary is not read", () => {
  const story = { steps: [{ commentary: "She has the Sow." }, {}] };
  const read = (secret) => stepLines(story, 0, { narration: "Resi bids.", secret }, null, say).filter(Boolean);
  assert.deepEqual([read(false), read(true)], [["Resi bids.", "She has the Sow."], ["Resi bids."]]);
});

test("rivals hear nothing of the holder's draw, prompt or calls", () => {
  const offers = [{ move: "pass", meaning: "I cannot play", cards: [] }];
  const screen = {
    log: ["A draws the Sow."],
    prompt: "A, you cannot play.",
    offers,
    overheard: ["A draws.", "A's turn."],
  };
  assert.deepEqual([matchLines(screen), matchNews(screen)], [screen.overheard, screen.overheard]);
});

test("a lesson is said once while the computer plays, and whose turn it is not at all", () => {
  const lesson = { log: ["Toni lays."], prompt: "Lay all your cards.", offers: [], overheard: [], bots_next: true };
  const news = (screen, before) => matchNews(screen, before).filter(Boolean);
  assert.deepEqual(news(lesson), ["Toni lays.", "Lay all your cards."]);
  assert.deepEqual([news(lesson, lesson), news({ ...lesson, idle: true })], [["Toni lays."], ["Toni lays."]]);
});
