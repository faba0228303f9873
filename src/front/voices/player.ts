import { audio, playFile } from "../sound/audio.ts";
import { hush } from "../sound/queue.ts";

let playing = new AbortController();

/** Call it during a tap: Safari then lets the take that follows play by itself. */
export function silence() {
  audio();
  hush();
  playing.abort();
}

/** Plays in place of whatever was playing. */
export function play(file: ArrayBuffer | Promise<ArrayBuffer>) {
  silence();
  playing = new AbortController();
  // Decoding uses the buffer up.
  return playFile(
    Promise.resolve(file).then((buffer) => buffer.slice(0)),
    playing.signal,
  );
}
