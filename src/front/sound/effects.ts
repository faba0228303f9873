// The table's soft sounds, made on the spot.

export type Effect = "card" | "trick" | "win";

/** Swells quickly and dies away, so that nothing clicks. Times are in seconds. */
function fading(output: BaseAudioContext, start: number, length: number, loudness: number, swell = 0.006) {
  const level = new GainNode(output, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(loudness, start + swell);
  level.gain.exponentialRampToValueAtTime(0.0005, start + length);
  level.connect(output.destination);
  return level;
}

function tone(output: BaseAudioContext, start: number, length: number, loudness: number, frequency: number) {
  const source = new OscillatorNode(output, { frequency });
  source.connect(fading(output, start, length, loudness));
  source.start(start);
  source.stop(start + length);
}

/** Card on cloth. */
function rustle(output: BaseAudioContext, start: number, length: number, loudness: number, swell?: number) {
  const buffer = output.createBuffer(1, length * output.sampleRate, output.sampleRate);
  buffer.getChannelData(0).set(Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  const source = new AudioBufferSourceNode(output, { buffer });
  source
    .connect(new BiquadFilterNode(output, { type: "bandpass", frequency: 1500, Q: 0.8 }))
    .connect(fading(output, start, length, loudness, swell));
  source.start(start);
}

const [C, E, G] = [523.25, 659.25, 783.99];

export function playEffect(effect: Effect, output: BaseAudioContext) {
  const now = output.currentTime;
  if (effect === "win") {
    for (const [index, note] of [C, E, G, 2 * C].entries()) tone(output, now + 0.15 + 0.11 * index, 0.6, 0.11, note);
    return;
  }
  rustle(output, now, 0.12, 0.3);
  tone(output, now, 0.09, 0.1, 190);
  if (effect === "card") return;
  rustle(output, now + 0.16, 0.3, 0.14, 0.09);
  tone(output, now + 0.2, 0.25, 0.06, G / 2);
  tone(output, now + 0.29, 0.3, 0.06, C);
}
