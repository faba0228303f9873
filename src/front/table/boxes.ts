// Rows and columns of boxes, which cannot overlap. All lengths are in pixels.

export type Size = { width: number; height: number };
export type Area = Size & { left: number; top: number };

export interface Box extends Size {
  /** Tells each part inside where it lies, once the box has been given this area. */
  settle(area: Area): void;
}

type Maybe = Box | false | undefined;

const sum = (lengths: number[]) => lengths.reduce((total, length) => total + length, 0);

function line(length: "width" | "height", given: Maybe[], gap: number, spread: boolean): Box {
  const [start, breadth] = length === "width" ? (["left", "height"] as const) : (["top", "width"] as const);
  const boxes = given.filter((box): box is Box => Boolean(box && box.height > 0));
  const size = { width: 0, height: 0 };
  size[length] = sum(boxes.map((box) => box[length])) + gap * Math.max(0, boxes.length - 1);
  size[breadth] = Math.max(0, ...boxes.map((box) => box[breadth]));
  function settle(area: Area) {
    const spare = area[length] - size[length];
    let next = area[start] + (spread ? 0 : spare / 2);
    for (const box of boxes) {
      const own = box[length] + (spread ? spare / boxes.length : 0);
      box.settle({ ...area, [start]: next, [length]: own });
      next += own + gap;
    }
  }
  return { width: size.width, height: size.height, settle };
}

/** The boxes keep together in the middle, unless they `spread` and share out the spare room. */
export const row = (boxes: Maybe[], gap: number, spread = false) => line("width", boxes, gap, spread);
export const column = (boxes: Maybe[], gap: number, spread = false) => line("height", boxes, gap, spread);

/** One thing to draw, in the middle of the area that it gets. */
export const part = (width: number, height: number, put: (area: Area) => void): Box => ({
  width,
  height,
  settle: (area) =>
    put({
      left: Math.round(area.left + (area.width - width) / 2),
      top: Math.round(area.top + (area.height - height) / 2),
      width,
      height,
    }),
});
