// One take. The microphone is on from its start to its end, and at no other time.

import { levelOf } from "./trimming.ts";
import { LONGEST_SECONDS, MOST_SAMPLES, RATE } from "./wav.ts";

export interface Take {
  /** How loud it is just now. */
  level(): number;
  stop(): void;
  /** Settles once the take has been stopped, or its time is up. */
  stopped: Promise<void>;
  samples(): Promise<Float32Array>;
}

// A browser's automatic gain would make a silent room as loud as a voice.
const AUDIO = { autoGainControl: false, echoCancellation: false, noiseSuppression: true };

const FAULTS: Record<string, string> = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotFoundError: "no-microphone",
  NotReadableError: "microphone-busy",
};

/** The key of the sentence that says why a take has failed. */
export const faultOf = (error: Error) => FAULTS[error.name] ?? "not-recorded";

/** The same, where no take can succeed. */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if (!navigator.mediaDevices || !("MediaRecorder" in window)) return "cannot-record";
}

export async function startTake(): Promise<Take> {
  // Made before anything is awaited, since Safari lets only a tap start it.
  const context = new AudioContext();
  let stream: MediaStream | undefined;
  function switchOff() {
    for (const track of stream?.getTracks() ?? []) track.stop();
    context.close();
  }
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: AUDIO });
    const level = meter(context, stream);
    const recorder = new MediaRecorder(stream);
    const parts: Blob[] = [];
    recorder.ondataavailable = ({ data }) => parts.push(data);
    const stopped = new Promise((resolve) => recorder.addEventListener("stop", resolve)).then(switchOff);
    const stop = () => recorder.state === "inactive" || recorder.stop();
    recorder.start();
    // A slow device needs a moment, and the reader must not be asked to speak before that.
    await Promise.race([stopped, new Promise((resolve) => recorder.addEventListener("start", resolve))]);
    setTimeout(stop, LONGEST_SECONDS * 1000);
    return { level, stop, stopped, samples: () => decoded(new Blob(parts)) };
  } catch (error) {
    switchOff();
    throw error;
  }
}

function meter(context: AudioContext, stream: MediaStream) {
  const analyser = context.createAnalyser();
  const latest = new Float32Array(analyser.fftSize);
  context.createMediaStreamSource(stream).connect(analyser);
  return () => {
    analyser.getFloatTimeDomainData(latest);
    return levelOf(latest);
  };
}

/** Each browser records in a format of its own, and can read that one. */
async function decoded(recorded: Blob) {
  if (recorded.size === 0) return new Float32Array();
  const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await recorded.arrayBuffer());
  // A headset may have its voice on either channel.
  const channels = Array.from({ length: sound.numberOfChannels }, (_, channel) => sound.getChannelData(channel));
  return channels.sort((a, b) => levelOf(b) - levelOf(a))[0].subarray(0, MOST_SAMPLES);
}
