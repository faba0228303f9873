// Finds the words in what a microphone has heard.

import { RATE } from "./wav.ts";

const FRAME = RATE / 50;
// In frames. A knock on the tablet is shorter than a syllable.
const SYLLABLE = 5;
// In frames: room for a soft "sch" before the first vowel, and for a "t" after the last.
const BEFORE = 10;
const AFTER = 14;

// Levels, where 1 is the loudest that can be recorded.
const QUIETEST_VOICE = 0.003;
const LOUDEST_ROOM = 0.03;
const PEAK = 0.9;
// Factors.
const ABOVE_ROOM = 2.5;
const BELOW_LOUDEST = 0.05;
const MOST_GAIN = 20;

export const levelOf = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** The words without the silence around them, as loud as any other recording. Null if nothing was said. */
export function trimmed(samples: Float32Array): Float32Array | null {
  const levels = Array.from({ length: Math.floor(samples.length / FRAME) }, (_, frame) =>
    levelOf(samples.subarray(frame * FRAME, (frame + 1) * FRAME)),
  );
  // For each frame, the level that lasts from there for a whole syllable.
  const held = levels.slice(SYLLABLE - 1).map((_, frame) => Math.min(...levels.slice(frame, frame + SYLLABLE)));
  const room = Math.min(LOUDEST_ROOM, [...levels].sort((a, b) => a - b)[Math.floor(levels.length / 5)]);
  const least = Math.max(QUIETEST_VOICE, room * ABOVE_ROOM, Math.max(...held) * BELOW_LOUDEST);
  const spoken = held.flatMap((level, frame) => (level >= least ? [frame] : []));
  if (spoken.length === 0) return null;
  const [first, last] = [spoken[0], spoken[spoken.length - 1] + SYLLABLE];
  const peak = peakOf(samples.subarray(first * FRAME, last * FRAME));
  const words = samples.subarray(Math.max(0, first - BEFORE) * FRAME, (last + AFTER) * FRAME);
  return amplified(words, Math.min(MOST_GAIN, PEAK / peak));
}

const peakOf = (samples: Float32Array) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** It fades in and out, or the cut would click. */
function amplified(samples: Float32Array, gain: number) {
  return samples.map((sample, index) => {
    const fade = Math.min(1, index / FRAME, (samples.length - 1 - index) / FRAME);
    return Math.max(-PEAK, Math.min(PEAK, sample * gain)) * fade;
  });
}
