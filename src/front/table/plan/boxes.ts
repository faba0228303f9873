// Rows and columns of boxes, which cannot overlap. All lengths are in pixels.

export type Size = { width: number; height: number };
export type Area = Size & { left: number; top: number };

export interface Box extends Size {
  /** Where each part inside lies, by its name, once the box has been given this area. */
  settle(area: Area): [name: string, part: Area][];
}

type Maybe = Box | false | undefined;

function line(length: "width" | "height", given: Maybe[], gap: number, spread: boolean): Box {
  const [start, breadth] = length === "width" ? (["left", "height"] as const) : (["top", "width"] as const);
  const boxes = given.filter((box): box is Box => Boolean(box && box.height > 0));
  const size = { width: 0, height: 0 };
  for (const box of boxes) {
    size[length] += box[length] + (box === boxes[0] ? 0 : gap);
    size[breadth] = Math.max(size[breadth], box[breadth]);
  }
  function settle(area: Area) {
    const spare = area[length] - size[length];
    let next = area[start] + (spread ? 0 : spare / 2);
    return boxes.flatMap((box) => {
      const own = { ...area, [start]: next, [length]: box[length] + (spread ? spare / boxes.length : 0) };
      next += own[length] + gap;
      return box.settle(own);
    });
  }
  return { width: size.width, height: size.height, settle };
}

/** The boxes keep together in the middle, unless they `spread` and share out the spare room. */
export const row = (boxes: Maybe[], gap: number, spread = false) => line("width", boxes, gap, spread);
export const column = (boxes: Maybe[], gap: number, spread = false) => line("height", boxes, gap, spread);

/** One thing to draw, in the middle of the area that it gets. */
export function part(name: string, thing?: Size): Box | undefined {
  if (!thing) return undefined;
  const { width, height } = thing;
  function settle(area: Area): [string, Area][] {
    const left = Math.round(area.left + (area.width - width) / 2);
    const top = Math.round(area.top + (area.height - height) / 2);
    return [[name, { ...thing, width, height, left, top }]];
  }
  return { width, height, settle };
}

export const space = (height: number): Box => ({ width: 0, height, settle: () => [] });
