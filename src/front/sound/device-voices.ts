// The voices of the device. Only local ones are used, since the others send the text away.

// A browser lists its voices some time after it is first asked, and not every browser tells when.
const LISTING = { tries: 30, pause: 100 }; // in milliseconds

// Apple lists its joke voices and its robots among the others, and in front of them.
const ODD =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

type Voice = Pick<SpeechSynthesisVoice, "name" | "lang" | "localService" | "default">;

// Android writes de_DE.
export const tagOf = ({ lang }: Voice) => lang.replaceAll("_", "-");

/** `liked` are the reader's own languages, such as de-AT. */
export function bestVoice<Found extends Voice>(voices: Found[], lang: string, liked: readonly string[]) {
  const merit = (voice: Voice) =>
    4 * Number(!ODD.test(voice.name)) + 2 * Number(voice.default) + Number(liked.includes(tagOf(voice)));
  return voices
    .filter((voice) => voice.localService && tagOf(voice).toLowerCase().split("-")[0] === lang)
    .sort((one, other) => merit(other) - merit(one))
    .at(0);
}

export const voiceFor = (lang: string) =>
  bestVoice(globalThis.speechSynthesis?.getVoices() ?? [], lang, navigator.languages);

let tries = 0;

/** The wait for a voice that never comes is had only once. */
export async function lateVoiceFor(lang: string) {
  for (; globalThis.speechSynthesis && !voiceFor(lang) && tries < LISTING.tries; tries += 1) {
    await new Promise((done) => setTimeout(done, LISTING.pause));
  }
  return voiceFor(lang);
}
