export interface Size {
  width: number;
  height: number;
}

/** The number of columns in which `count` tiles, measured in em, come out largest in a room, and that em in pixels. */
export function tiling(count: number, tile: Size, room: Size) {
  const ways = Array.from({ length: Math.max(count, 1) }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(Math.max(count, 1) / columns);
    return { columns, em: Math.min(room.width / (columns * tile.width), room.height / (rows * tile.height)) };
  });
  return ways.reduce((best, way) => (way.em > best.em ? way : best));
}
