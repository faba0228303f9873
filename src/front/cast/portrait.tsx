import type { Seat } from "../engine/wire.ts";
import { useKit } from "../ui/kit.tsx";

/** A square that fills the width it is given. It has no words, since a name always stands beside it. */
export function Portrait({ face, mood = "calm" }: { face?: string; mood?: Seat["mood"] }) {
  const { picture } = useKit();
  if (!face) return null;
  const drawn = face === "reader" ? "guest-bobble" : face;
  return (
    <img class="k-portrait" src={picture(`cast/${drawn}`)} alt="" draggable={false} data-face={face} data-mood={mood} />
  );
}
