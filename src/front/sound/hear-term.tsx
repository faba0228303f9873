import { useLayoutEffect } from "preact/hooks";
import { useCell } from "../ui/cell.ts";
import { flag, useKit } from "../ui/kit.tsx";
import type { Dialect } from "./phrases.ts";
import { usePhraseOf } from "./read-aloud.tsx";
import { recordings } from "./recordings.ts";
import { SpeakerButton } from "./speaker-button.tsx";
import { useSound } from "./use-sound.ts";

const useIsRecorded = (term = "") => Boolean(useCell(recordings)?.has(term));

/** A button that says a dialect term. `label` is for a quiz, in which the usual one would give the word away. */
export function HearTerm({ label, ...dialect }: Dialect & { label?: string }) {
  const { say } = useKit();
  const { owner, hearTerm, stop } = useSound();
  const usual = say(useIsRecorded(dialect.term) ? "hear-recording" : "hear-guess", { said: dialect.said });
  useLayoutEffect(() => stop, [dialect.said]);
  return (
    <SpeakerButton
      class="k-speaker"
      label={label ?? usual}
      data-term={dialect.term}
      data-reading={flag(usePhraseOf(owner))}
      onTap={() => hearTerm(dialect)}
    />
  );
}

/** Owns up to the computer's dialect, unless somebody has recorded the term. */
export function GuessNote({ term }: { term: string }) {
  const { say, lexicon } = useKit();
  const isStandard = lexicon.terms.some((known) => known.term === term && known.standard);
  return useIsRecorded(term) || isStandard ? null : <p class="k-guess">{say("notice.guess")}</p>;
}
