import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "./layout.ts";

test("every stop has room of its own on the map and on the road, at every width", () => {
  const counts = [6, 7, 1, 2, 13];
  for (const columns of [2, 3, 4]) {
    const { width, height, lands, road } = layOut(counts, columns);
    assert.deepEqual(
      lands.map(({ stops }) => stops.length),
      counts,
    );
    const spots = lands.flatMap(({ stops, scenery }) => [...stops, ...scenery]);
    for (const [index, { x, y }] of spots.entries()) {
      assert.ok(x >= 90 && x <= width - 90 && y < height - 60 && road.includes(` ${x} ${y}`));
      assert.ok(spots.slice(0, index).every((other) => Math.abs(other.x - x) >= 180 || Math.abs(other.y - y) >= 190));
    }
  }
});
