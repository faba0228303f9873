import type { Seat } from "../engine/wire.ts";
import { useCell } from "../ui/cell.ts";
import { useKit } from "../ui/kit.tsx";

/** A square that fills the width it is given. It has no words, since a name always stands beside it. */
export function Portrait({ face, mood = "calm" }: { face?: string; mood?: Seat["mood"] }) {
  const kit = useKit();
  const animal = useCell(kit.animal);
  if (!face) return null;
  const src = kit.picture(face === "reader" ? `animals/${animal}` : `cast/${face}`);
  return <img class="k-portrait" src={src} alt="" draggable={false} data-face={face} data-mood={mood} />;
}
