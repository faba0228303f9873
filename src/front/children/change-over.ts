// A page shows one child's things and writes to no other's. It changes child only here, with nothing of hers left drawn.

import { placeInUse } from "../storage/children.ts";
import { kept, onScreen } from "../storage/kept.ts";
import { cell } from "../ui/cell.ts";

/** Whether the children's pictures are open. */
export const isChoosing = cell(false);

const drawings: { draw(): () => void; erase(): void }[] = [];

/** Draws now, and afresh for each child. `draw` gives the function that takes it all away. */
export function drawForEachChild(draw: () => () => void) {
  drawings.push({ draw, erase: draw() });
}

/** Catches up with the device. Never call it from within a write: the rest of that work would go to the next child. */
export function followDevice() {
  const place = placeInUse(kept);
  const isAnother = place !== onScreen.get();
  if (isAnother) for (const { erase } of drawings) erase();
  onScreen.set(place);
  kept.area.notify();
  if (isAnother) for (const drawing of drawings) drawing.erase = drawing.draw();
}

export function changeOver(place: string) {
  if (place !== placeInUse(kept)) kept.playing.set({ format: 1, child: place });
  followDevice();
}
