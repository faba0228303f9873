// A recording is a WAV file of one fixed kind, since no compressed format is both made and played by every browser.

export const RATE = 22050;
export const LONGEST_SECONDS = 5;
export const MOST_SAMPLES = RATE * LONGEST_SECONDS;

export type Wav = Uint8Array<ArrayBuffer>;

const HEADER = 44;
const FULL_SCALE = 32767;

/** PCM, 16 bits, one channel. */
function headerFor(samples: number) {
  const header = new TextEncoder().encode("RIFF....WAVEfmt ....................data....");
  const fields = new DataView(header.buffer);
  fields.setUint32(4, HEADER - 8 + 2 * samples, true);
  fields.setUint32(16, 16, true); // the length of what follows
  fields.setUint16(20, 1, true); // PCM
  fields.setUint16(22, 1, true); // channels
  fields.setUint32(24, RATE, true);
  fields.setUint32(28, 2 * RATE, true); // bytes a second
  fields.setUint16(32, 2, true); // bytes a sample
  fields.setUint16(34, 16, true); // bits a sample
  fields.setUint32(40, 2 * samples, true);
  return header;
}

export const sampleCount = (wav: Wav) => (wav.length - HEADER) / 2;

export function isWav(bytes: Wav) {
  const count = sampleCount(bytes);
  return Number.isInteger(count) && count > 0 && headerFor(count).every((byte, index) => bytes[index] === byte);
}

/** The samples lie between −1 and 1. */
export function wavOf(samples: Float32Array): Wav {
  const wav = new Uint8Array(HEADER + 2 * samples.length);
  wav.set(headerFor(samples.length));
  const data = new DataView(wav.buffer, HEADER);
  for (const [index, sample] of samples.entries()) data.setInt16(2 * index, Math.round(sample * FULL_SCALE), true);
  return wav;
}
