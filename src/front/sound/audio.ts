let context: AudioContext | undefined;

/** The page's one audio context. A browser lets it run only once it has been asked for during a tap. */
export function audio() {
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
  return context;
}

const SPARE = 500; // in milliseconds

/** Ends with the recording, even where the browser keeps it silent. Fails if the file is no sound. */
export async function playFile(file: Promise<ArrayBuffer>, stopped: AbortSignal) {
  const output = audio();
  const buffer = await output.decodeAudioData(await file);
  if (stopped.aborted) return;
  const source = new AudioBufferSourceNode(output, { buffer });
  source.connect(output.destination);
  source.start();
  await new Promise((done) => {
    source.onended = done;
    stopped.addEventListener("abort", done);
    setTimeout(done, buffer.duration * 1000 + SPARE);
  });
  source.stop();
}
