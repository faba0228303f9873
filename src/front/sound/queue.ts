// The page has one voice, and readings take turns at it.

import { cell } from "../ui/cell.ts";
import { playFile } from "./audio.ts";
import { lateVoiceFor, voiceFor } from "./device-voices.ts";
import type { Phrase } from "./phrases.ts";
import { recordings } from "./recordings.ts";
import { type Outcome, utter } from "./utter.ts";

export type Notice = "no-voice" | "no-german" | "voice-failed" | "guess";

export interface Reading {
  phrases: Phrase[];
  lang: string;
  /** Whoever may want to stop it. */
  owner: unknown;
  tell(notice: Notice): void;
}

type Turn = Reading & { taps: number; stopper: AbortController };

/** What is being said. It does not go empty between readings that follow each other. */
export const saying = cell<{ owner: unknown; phrase: Phrase } | undefined>(undefined);

export const isSpeaking = { get: () => Boolean(saying.get()), subscribe: saying.subscribe };

let turns: Turn[] = [];
let taps = 0;
let isRunning = false;

/** Reads after all else that the same tap has brought about, and in place of anything older. */
export function read(reading: Reading) {
  if (reading.phrases.length === 0 || document.hidden) return;
  stop((other) => other.taps < taps);
  turns.push({ ...reading, phrases: [...reading.phrases], taps, stopper: new AbortController() });
  run();
}

function stop(isMeant: (turn: Turn) => boolean) {
  for (const turn of turns.filter(isMeant)) turn.stopper.abort();
  turns = turns.filter((turn) => !isMeant(turn));
}

export const hush = () => stop(() => true);
export const hushOwner = (owner: unknown) => stop((turn) => turn.owner === owner);

/** The reader has tapped, or pressed a key. What the browser refused to say before that gets another go. */
export function noteTap() {
  taps += 1;
  setTimeout(run, 0);
}

async function run() {
  if (isRunning) return;
  isRunning = true;
  while (turns.length > 0) {
    const [turn] = turns;
    saying.set({ owner: turn.owner, phrase: turn.phrases[0] });
    const outcome = await say(turn.phrases[0], turn);
    if (outcome === "refused" && taps === 0 && turn === turns[0]) break;
    if (outcome === "failed") turn.tell("voice-failed");
    turn.phrases.shift();
    if (outcome !== "said" || turn.phrases.length === 0) stop((other) => other === turn);
  }
  isRunning = false;
  saying.set(undefined);
}

async function say({ text, term, isStandard }: Phrase, { lang, tell, stopper: { signal } }: Turn): Promise<Outcome> {
  const recorded = recordings.get();
  if (term && recorded?.has(term)) {
    try {
      await playFile(recorded.load(term), signal);
      return "said";
    } catch {
      // This browser cannot play it, so the computer guesses, and says so.
    }
  }
  const isDialect = term !== undefined;
  const wanted = isDialect ? "de" : lang;
  // Without a wait where it can be helped, since Safari speaks at first only during the tap.
  const voice = voiceFor(wanted) ?? (await lateVoiceFor(wanted));
  if (signal.aborted) return "cut";
  if (!voice) {
    tell(wanted === lang || !voiceFor(lang) ? "no-voice" : "no-german");
    return "said";
  }
  if (isDialect && !isStandard) tell("guess");
  return utter(text, voice, signal);
}
