import assert from "node:assert/strict";
import { test } from "node:test";
import { dealSlides } from "./deal-slides.ts";

const HANDS = [
  [
    { card: "HA", mark: "playable" },
    { card: "S7", mark: "refused" },
  ],
  [{ card: "GK" }],
];
const frame = (narration) => ({ narration, table: { seats: HANDS.map((hand) => ({ hand })), piles: [] } });
const frames = [frame("open"), frame("draws the Sow"), frame("draws a card")];
const pause = { seat: 0, offers: [{ cards: [], meaning: "bid the Rot" }] };
const STORY = {
  players: ["A", "B"],
  steps: [
    { frames: frames.map(() => frame("dealt")), mover: null, pause },
    { frames, mover: 0, commentary: "A hopes" },
  ],
  scoring: [],
  totals: [],
};

function slidesFor(eyes, flipped) {
  const deck = dealSlides(
    (key, facts) => `${key} ${facts.move}`,
    STORY,
    0,
    eyes,
    () => {},
  );
  return deck.slides.map((slide) => slide(flipped ?? deck.flipped));
}

test("no slide up to a question marks its answer, and the question bears the number of the move that it asks for", () => {
  const slides = slidesFor(null);
  const marks = slides.map(({ table }) => JSON.stringify(table).includes("mark"));
  assert.deepEqual(marks, [false, false, false, false, true]);
  assert.equal(slides.find(({ asks }) => asks).label, "projector-move 1");
});

test("a covered hand tells neither its cards, nor its calls, nor its thoughts", () => {
  for (const slides of [slidesFor(1), slidesFor(1, [0, 1])]) {
    assert.doesNotMatch(JSON.stringify(slides), /HA|S7|Rot|hopes|Sow/);
  }
  assert.match(JSON.stringify(slidesFor(0)), /HA.*Rot.*hopes/);
});
