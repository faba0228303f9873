import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useCell } from "../ui/cell.ts";
import { flag, useKit } from "../ui/kit.tsx";
import { isCovered, useInView } from "./in-view.ts";
import { isVoiceless } from "./notice.tsx";
import { type Lines, linesIn, type Phrase } from "./phrases.ts";
import { saying } from "./queue.ts";
import { SpeakerButton } from "./speaker-button.tsx";
import { useSound } from "./use-sound.ts";

interface Props {
  text: Lines;
  /** What is read by itself, where that is less than the button reads. */
  unasked?: Lines;
  /** The same words are read again when this changes, as for a second try at the same wrong answer. */
  occasion?: unknown;
  /** Rivals may hear it. Without this, nothing is read where they are listening. */
  isPublic?: boolean;
}

/** The phrase that is being said, if it is this owner's. */
export function usePhraseOf(owner: unknown) {
  const [phrase, setPhrase] = useState<Phrase>();
  useLayoutEffect(
    () =>
      saying.subscribe(() => {
        const now = saying.get();
        setPhrase(now && now.owner === owner ? now.phrase : undefined);
      }),
    [],
  );
  return phrase;
}

/** A button that reads the text, or stops. With sound on it reads each new text by itself, once it is in view. */
export function ReadAloud({ text, unasked = text, occasion, isPublic }: Props) {
  const { say, isOverheard } = useKit();
  const { owner, isOn, mention, read, stop } = useSound();
  const holder = useRef<HTMLSpanElement>(null);
  const isInView = useInView(holder, isOn);
  const phrase = usePhraseOf(owner);
  const cannot = useCell(isVoiceless);
  const lines = isOverheard && !isPublic ? [] : linesIn(text);
  const words = JSON.stringify(lines);

  const isDue = useRef(true);
  useLayoutEffect(() => {
    isDue.current = true;
  }, [words, occasion, isOn]);
  useLayoutEffect(() => stop, [words, occasion]);
  useLayoutEffect(() => (isInView ? stop : undefined), [isInView]);
  useLayoutEffect(() => {
    if (!isDue.current || !isInView) return;
    isDue.current = false;
    if (lines.length > 0 && !isCovered(holder.current)) mention(unasked);
  });
  useLayoutEffect(() => {
    const meant = phrase?.at ? holder.current?.closest(".karteln")?.querySelector(phrase.at) : undefined;
    meant?.setAttribute("data-spoken", "");
    return () => meant?.removeAttribute("data-spoken");
  }, [phrase?.at]);

  function toggle() {
    isDue.current = false;
    if (phrase) stop();
    else if (!cannot) read(lines);
  }
  return (
    <span ref={holder} class="k-read">
      {lines.length > 0 && (
        <SpeakerButton
          class="k-speaker"
          label={say(cannot ? "notice.no-voice" : "read-aloud")}
          isMute={cannot}
          aria-disabled={cannot || undefined}
          data-reading={flag(phrase)}
          onTap={toggle}
        />
      )}
    </span>
  );
}
