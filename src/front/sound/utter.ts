// One go of the synthesiser, which cannot be trusted to tell when it has ended.

import { tagOf } from "./device-voices.ts";

// All in milliseconds.
const WATCH = 500;
const LONGEST = { start: 4000, perLetter: 150 }; // less than half the usual speed
const AFTER_CANCEL = 80; // some browsers drop what comes sooner

const RATE = 0.95;

let cancelled = Number.NEGATIVE_INFINITY;

/** `refused` is a browser that wants a tap first, and `cut` something else on the page that has taken the voice. */
export type Outcome = "said" | "refused" | "cut" | "failed";

function utteranceOf(text: string, voice: SpeechSynthesisVoice) {
  return Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: tagOf(voice), rate: RATE });
}

/** Safari speaks by itself only after it has once spoken during a tap. */
export const clearThroat = (voice: SpeechSynthesisVoice) => speechSynthesis.speak(utteranceOf("", voice));

export async function utter(text: string, voice: SpeechSynthesisVoice, stopped: AbortSignal): Promise<Outcome> {
  if (performance.now() - cancelled < AFTER_CANCEL) await new Promise((done) => setTimeout(done, AFTER_CANCEL));
  if (stopped.aborted) return "cut";
  return new Promise((resolve) => {
    const utterance = utteranceOf(text, voice);
    let hasBegun = false;

    function end(outcome: Outcome) {
      clearInterval(watch);
      clearTimeout(limit);
      stopped.removeEventListener("abort", abort);
      utterance.onend = utterance.onerror = null;
      resolve(outcome);
    }
    function cancel(outcome: Outcome) {
      end(outcome);
      cancelled = performance.now();
      speechSynthesis.cancel();
    }
    const abort = () => cancel("cut");

    // Safari refuses without a word.
    const watch = setInterval(() => {
      if (speechSynthesis.speaking || speechSynthesis.pending) hasBegun = true;
      else end(hasBegun ? "said" : "refused");
    }, WATCH);
    const limit = setTimeout(() => cancel("said"), LONGEST.start + LONGEST.perLetter * text.length);
    stopped.addEventListener("abort", abort);
    utterance.onstart = () => {
      hasBegun = true;
    };
    utterance.onend = () => end("said");
    utterance.onerror = ({ error }) =>
      end(error === "not-allowed" ? "refused" : error === "canceled" || error === "interrupted" ? "cut" : "failed");
    speechSynthesis.speak(utterance);
  });
}
