import assert from "node:assert/strict";
import { test } from "node:test";
import { heapsOf, written } from "./counting.ts";

test("the counters add up to the points, and no heap has more than five", () => {
  for (let points = -1200; points <= 1200; points++) {
    const heaps = heapsOf(points);
    assert.equal(
      heaps.reduce((sum, { worth, counters }) => sum + worth * counters, 0),
      Math.abs(points),
    );
    assert.ok(heaps.every(({ counters }) => counters >= 1 && counters <= 5));
  }
});

test("tens come before ones, and seven is five and two", () => {
  assert.deepEqual(heapsOf(-27), [
    { worth: 10, counters: 2 },
    { worth: 1, counters: 5 },
    { worth: 1, counters: 2 },
  ]);
});

test("eleven points are eleven counters", () => {
  assert.deepEqual(
    heapsOf(11).map(({ counters }) => counters),
    [5, 5, 1],
  );
});

test("a deal's points have a sign, and a score only when it is owed", () => {
  assert.deepEqual([written(3, true), written(3, false), written(0, true), written(-3, false)], ["+3", "3", "0", "−3"]);
});
