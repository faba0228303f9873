import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/buttons.tsx";
import { useCell } from "../ui/cell.ts";
import { flag, useKit } from "../ui/kit.tsx";
import { playing } from "./player.ts";
import { Sign } from "./signs.tsx";
import type { Taking } from "./taking.ts";
import { LONGEST_SECONDS } from "./wav.ts";

// In milliseconds. The button stays under the finger as its job changes, and no word is shorter.
const SECOND_TAP = 700;

/** It records, then stops, and then plays what was recorded. */
export function BigButton({ taking, hear }: { taking: Taking; hear?: () => void }) {
  const { say } = useKit();
  const dial = useRef<HTMLDivElement>(null);
  const lastPress = useRef(-Infinity);
  const isPlaying = useCell(playing);
  const { phase } = taking;
  const job = phase === "recording" ? "stop" : phase !== "idle" ? "wait" : hear ? "hear" : "record";

  function press() {
    if (performance.now() - lastPress.current < SECOND_TAP) return;
    lastPress.current = performance.now();
    ({ record: taking.start, stop: taking.stop, hear, wait: undefined })[job]?.();
  }

  useLayoutEffect(() => {
    if (job !== "stop") return;
    const began = performance.now();
    let frame = 0;
    function draw() {
      dial.current?.style.setProperty("--used", `${(performance.now() - began) / 1000 / LONGEST_SECONDS}`);
      dial.current?.style.setProperty("--loud", `${Math.min(1, 2 * Math.sqrt(taking.level()))}`);
      frame = requestAnimationFrame(draw);
    }
    draw();
    return () => cancelAnimationFrame(frame);
  }, [job]);

  return (
    <div ref={dial} class="voices-dial" data-job={job} data-playing={flag(isPlaying)}>
      <Button class="voices-big" data-action={job} onClick={press}>
        <Sign name={job === "wait" ? "record" : job} />
        <span>{say(`big-${job}`)}</span>
      </Button>
    </div>
  );
}
