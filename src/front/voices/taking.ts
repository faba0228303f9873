import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStateOf, useWindowEvent } from "../ui/cell.ts";
import { faultOf, obstacle, startTake, type Take } from "./microphone.ts";
import { silence } from "./player.ts";
import { trimmed } from "./trimming.ts";
import { type Wav, wavOf } from "./wav.ts";

type Phase = "idle" | "asking" | "recording" | "finishing";
type Run = { take?: Take; isDropped?: boolean; isOver?: boolean };

/** Takes of one term. One that is under way when the reader leaves the term or the tab is dropped: it would be cut off. */
export function useTaking(term: string, onTake: (wav: Wav) => Promise<void>) {
  const [phase, setPhase] = useState<Phase>("idle");
  const [fault, setFault] = useStateOf<string>(term);
  const running = useRef<Run | undefined>(undefined);

  async function start() {
    if (running.current) return;
    setFault(obstacle());
    if (obstacle()) return;
    const run: Run = {};
    running.current = run;
    silence();
    setPhase("asking");
    try {
      run.take = await startTake();
      if (run.isDropped) run.take.stop();
      else setPhase("recording");
      await run.take.stopped;
      if (run.isDropped) return;
      run.isOver = true;
      setPhase("finishing");
      const words = trimmed(await run.take.samples());
      if (words) await onTake(wavOf(words));
      else setFault("silence");
    } catch (error) {
      setFault(faultOf(error as Error));
    } finally {
      if (running.current === run) release();
    }
  }

  function release() {
    running.current = undefined;
    setPhase("idle");
  }

  function drop() {
    const run = running.current;
    if (!run || run.isOver) return;
    run.isDropped = true;
    run.take?.stop();
    release();
  }

  useLayoutEffect(() => drop, [term]);
  useWindowEvent("visibilitychange", () => {
    if (!document.hidden || phase !== "recording") return;
    drop();
    setFault("interrupted");
  });
  return {
    phase,
    fault: fault ?? obstacle(),
    start,
    stop: () => running.current?.take?.stop(),
    level: () => running.current?.take?.level() ?? 0,
  };
}

export type Taking = ReturnType<typeof useTaking>;
