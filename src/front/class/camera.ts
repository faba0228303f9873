// Reads QR codes off the camera. No picture is kept.

const PAUSE = 120; // between two looks, in milliseconds
const WIDEST = 1280;

// The decoder lies beside the script that is running.
const script = document.currentScript as HTMLScriptElement | null;

const FAULTS: Record<string, string> = {
  NotAllowedError: "camera-refused",
  SecurityError: "camera-refused",
  NotFoundError: "no-camera",
  NotReadableError: "camera-busy",
  NoDecoder: "no-decoder",
  Insecure: "camera-insecure",
};

/** The key of the sentence that says why scanning has failed. */
export const faultOf = (error: Error) => FAULTS[error.name] ?? "camera-failed";

const failure = (name: string) => Object.assign(new Error(name), { name });

function loadDecoder() {
  return new Promise((onload, fail) => {
    const src = new URL("decoder.js", script?.src).href;
    const onerror = () => fail(failure("NoDecoder"));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

export type Facing = "environment" | "user";

/** Tells `onText` of every code that it sees, until `stopped`. The camera is off by the time this settles. */
export async function scan(
  video: HTMLVideoElement,
  facingMode: Facing,
  stopped: AbortSignal,
  onText: (text: string) => void,
) {
  if (!navigator.mediaDevices) throw failure(isSecureContext ? "NotFoundError" : "Insecure");
  if (!window.kartelnDecodeQR) await loadDecoder();
  if (stopped.aborted) return;
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode, width: { ideal: WIDEST } } });
  function switchOff() {
    for (const track of stream.getTracks()) track.stop();
  }
  stopped.addEventListener("abort", switchOff);
  try {
    if (stopped.aborted) return;
    video.srcObject = stream;
    await video.play();
    const canvas = document.createElement("canvas");
    while (!stopped.aborted) {
      if (!stream.active) throw failure("Unplugged");
      const picture = pictureOf(video, canvas);
      const text = picture && window.kartelnDecodeQR?.(picture);
      if (text) onText(text);
      await new Promise((done) => setTimeout(done, PAUSE));
    }
  } finally {
    switchOff();
  }
}

function pictureOf(video: HTMLVideoElement, canvas: HTMLCanvasElement) {
  if (video.videoWidth === 0) return undefined;
  canvas.width = Math.min(video.videoWidth, WIDEST);
  canvas.height = (video.videoHeight * canvas.width) / video.videoWidth;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context?.drawImage(video, 0, 0, canvas.width, canvas.height);
  return context?.getImageData(0, 0, canvas.width, canvas.height);
}
