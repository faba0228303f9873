import { useEffect } from "preact/hooks";
import type { Table } from "../engine/wire.ts";
import { useKit } from "../ui/kit.tsx";

/** Fetches every picture on these tables, so that no later step has to wait for one. */
export function usePreloadedArt(tables: Table[]) {
  const { art, shownFaces } = useKit();
  useEffect(() => {
    const subjects = tables.flatMap(({ seats, piles, tiles }) => [
      ...seats.flatMap(({ hand }) => hand.map(({ card }) => card)),
      ...piles.flatMap(({ slots }) => slots.map(({ card }) => card)),
      ...tiles.map(({ sign }) => sign),
    ]);
    const pictures = [...new Set(subjects)].map(
      (subject) => subject && Object.assign(new Image(), { fetchPriority: "low", src: art(subject) }),
    );
    // The browser keeps them ready for as long as they are held.
    return () => void pictures.splice(0);
  }, [tables, shownFaces]);
}
