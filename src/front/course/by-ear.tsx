import { useLayoutEffect, useState } from "preact/hooks";
import type { Word } from "../engine/wire.ts";
import { lateVoiceFor, voiceFor } from "../sound/device-voices.ts";
import { GuessNote, HearTerm } from "../sound/hear-term.tsx";
import { recordings } from "../sound/recordings.ts";
import { Action } from "../ui/buttons.tsx";
import { useCell } from "../ui/cell.ts";
import { useKit } from "../ui/kit.tsx";

/** Tells whether this device can say a word, in a German voice or from a recording. */
export function useAudible() {
  const recorded = useCell(recordings);
  const [hasVoice, setHasVoice] = useState(() => Boolean(voiceFor("de")));
  useLayoutEffect(() => {
    const look = () => setHasVoice(Boolean(voiceFor("de")));
    lateVoiceFor("de").then(look);
    globalThis.speechSynthesis?.addEventListener("voiceschanged", look);
    return () => globalThis.speechSynthesis?.removeEventListener("voiceschanged", look);
  }, []);
  return ({ key }: Word) => hasVoice || Boolean(recorded?.has(key));
}

/** The word sounds on a tap, or with its task. Whoever cannot hear it has it written, which does not count as help. */
export function ByEar({ word: { key, said, respelled }, write }: { word: Word; write(): void }) {
  const { say } = useKit();
  return (
    <div class="k-by-ear">
      <HearTerm term={key} said={said} respelled={respelled} label={say("hear-word")} />
      <Action word="show-word" onClick={write} />
      <GuessNote term={key} />
    </div>
  );
}
