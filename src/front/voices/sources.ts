// Gives the book's speech its recordings: the device's own, and behind those the host's.

import { recordings } from "../sound/recordings.ts";
import { storedRecording, storedTerms } from "./database.ts";

// A build with voices names them on every page.
const { site, voices, voiced } = document.documentElement.dataset;
const hosted = new Set(voiced?.split(" "));

export const isHosted = (term: string) => hosted.has(term);

export async function hostedRecording(term: string) {
  const answer = await fetch(`${site}${voices}/${term}.wav`);
  if (!answer.ok) throw new Error(answer.statusText);
  return answer.arrayBuffer();
}

function offer(own: string[]) {
  async function load(term: string) {
    const wav = own.includes(term) ? await storedRecording(term) : undefined;
    if (wav) return wav.buffer;
    if (isHosted(term)) return hostedRecording(term);
    throw new Error("The recording was deleted.");
  }
  recordings.set({ has: (term) => own.includes(term) || isHosted(term), load });
}

/** Where storage is blocked, the host's voices still speak. */
const lookAgain = () => storedTerms().then(offer, () => offer([]));

export function followVoices() {
  offer([]);
  lookAgain();
  for (const waking of WAKINGS) addEventListener(waking, lookAgain);
}

/** After these, another page may have recorded or deleted something. */
export const WAKINGS = ["focus", "pageshow", "visibilitychange"] as const;
