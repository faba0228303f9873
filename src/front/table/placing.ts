// Turns a plan into the styles of a table's parts.

import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Area, Size } from "./plan/boxes.ts";
import type { Needs } from "./plan/needs.ts";
import { planTable } from "./plan/plan.ts";
import { type Plate, SPEECH } from "./plan/seats.ts";
import { BETWEEN_CARDS, type Cards, WHOLE } from "./plan/sizes.ts";

/** The plan for the room that the felt has. There is none before it has been measured. */
export function usePlan(felt: RefObject<HTMLElement | null>, needs: Needs) {
  const [{ width, height }, setRoom] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    if (!felt.current) return;
    const element = felt.current;
    const measure = () => setRoom({ width: element.clientWidth, height: element.clientHeight });
    measure();
    // A change of size from within the observer would count as a loop.
    const resizing = new ResizeObserver(() => requestAnimationFrame(measure));
    resizing.observe(element);
    return () => resizing.disconnect();
  }, []);
  return useMemo(
    () => (width > 0 ? planTable(needs, { width, height }) : undefined),
    [JSON.stringify(needs), width, height],
  );
}

/** Each of the `lengths` becomes a custom property. */
export function at({ left, top, width, height }: Area, lengths: Record<string, number> = {}) {
  const own = Object.entries(lengths).map(([name, length]) => [`--k-${name}`, length]);
  const all = [...Object.entries({ left, top, width, height }), ...own];
  return Object.fromEntries(all.map(([name, length]) => [name, `${length}px`]));
}

/** As a hand shrinks to fewer tiers, more of each card shows. */
export function cardsAt(cards: Area & Cards, count: number) {
  const { card, step, height, columns } = cards;
  const tiers = Math.max(1, Math.ceil(count / columns));
  const tall = Math.min(height - step * (tiers - 1), card * WHOLE);
  const held = Math.ceil(count / tiers);
  const gridTemplateColumns = `${held > 1 ? `repeat(${held - 1}, minmax(0, ${card + BETWEEN_CARDS}px))` : ""} ${card}px`;
  return { ...at(cards, { card, step, height: tall }), gridTemplateColumns };
}

/** A closed hand is a small fan, which the portrait holds. */
export function fanAt({ kind, left, top, width, portrait, roomy }: Area & Plate) {
  const card = Math.round(portrait * 0.22);
  const height = Math.round(card * WHOLE);
  const isFigure = kind === "figure";
  const corner = {
    left: left + (isFigure ? (width + portrait) / 2 - card * 0.7 : (roomy ? SPEECH.beside : 0) + portrait - card * 1.6),
    top: top + portrait - height + (isFigure && roomy ? SPEECH.above - 4 : 0),
  };
  return at({ ...corner, width: card, height }, { card });
}
