export interface Heap {
  /** What each of its counters stands for: 1, 10, 100 and so on. */
  worth: number;
  counters: number;
}

const AT_A_GLANCE = 5;

/** Points as a child learns to lay them out: the tens before the ones, and no more than five together. */
export function heapsOf(points: number): Heap[] {
  return [...String(Math.abs(points))].flatMap((digit, place, digits) =>
    [Math.min(Number(digit), AT_A_GLANCE), Number(digit) - AT_A_GLANCE]
      .filter((counters) => counters > 0)
      .map((counters) => ({ worth: 10 ** (digits.length - 1 - place), counters })),
  );
}

export const written = (points: number, signed: boolean) =>
  `${points < 0 ? "−" : signed && points > 0 ? "+" : ""}${Math.abs(points)}`;
