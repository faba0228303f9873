import { useLayoutEffect } from "preact/hooks";
import { useCell, useOnce } from "../ui/cell.ts";
import { useKit } from "../ui/kit.tsx";
import { tell } from "./notice.tsx";
import { type Dialect, type Lines, phrasesOf } from "./phrases.ts";
import { hushOwner, read } from "./queue.ts";

/** A component's voice, which falls silent when the component goes. */
export function useSound() {
  const kit = useKit();
  const owner = useOnce(() => ({}));
  const stop = () => hushOwner(owner);
  useLayoutEffect(() => stop, []);

  function speak(lines: Lines, isAsked: boolean) {
    const phrases = phrasesOf(lines, kit.lexicon, kit.say);
    read({ phrases, lang: kit.lang, owner, tell: (notice) => tell(kit, notice, isAsked) });
  }
  return {
    owner,
    isOn: useCell(kit.sound),
    /** Speaks if sound is on. */
    mention: (lines: Lines) => void (kit.sound.get() && speak(lines, false)),
    /** Speaks whether sound is on or not, so it is for a tap that asks for just this. */
    read: (lines: Lines) => speak(lines, true),
    hearTerm: (term: Dialect) => speak(term, true),
    stop,
  };
}
