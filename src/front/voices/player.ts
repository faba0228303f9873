import { audio, playFile } from "../sound/audio.ts";
import { hush } from "../sound/queue.ts";
import { cell } from "../ui/cell.ts";

/** It stops what is playing, if anything is. */
export const playing = cell<AbortController | undefined>(undefined);

/** Call it during a tap: Safari then lets the take that follows play by itself. */
export function silence() {
  audio();
  hush();
  playing.get()?.abort();
}

/** Plays in place of whatever was playing. */
export async function play(file: ArrayBuffer | Promise<ArrayBuffer>) {
  silence();
  const stopper = new AbortController();
  playing.set(stopper);
  // Decoding uses the buffer up.
  const copy = Promise.resolve(file).then((buffer) => buffer.slice(0));
  await playFile(copy, stopper.signal).finally(() => playing.get() === stopper && playing.set(undefined));
}
