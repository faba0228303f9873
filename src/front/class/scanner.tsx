import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Action } from "../ui/buttons.tsx";
import { useWindowEvent } from "../ui/cell.ts";
import { flag, useKit } from "../ui/kit.tsx";
import { reveal } from "../ui/reveal.ts";
import { type Facing, faultOf, scan } from "./camera.ts";

// A code that was out of sight for less than this is still the same tablet being held up.
const OUT_OF_SIGHT = 3000; // in milliseconds

interface Props {
  onCode(text: string): void;
  /** Without a word where she has stopped it herself. */
  onEnd(fault?: string): void;
  /** Lies over the picture. */
  children: ComponentChildren;
}

/** The camera is on for as long as this is drawn. */
export function Scanner({ children, ...props }: Props) {
  const { say } = useKit();
  const video = useRef<HTMLVideoElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [facing, setFacing] = useState<Facing>("environment");
  const [shown, setShown] = useState<{ isMirrored: boolean; canTurn: boolean }>();
  useWindowEvent("visibilitychange", () => document.hidden && props.onEnd());

  useLayoutEffect(() => {
    const stop = new AbortController();
    const lastSeen = new Map<string, number>();
    function see(text: string) {
      const isNew = Date.now() - (lastSeen.get(text) ?? 0) > OUT_OF_SIGHT;
      lastSeen.set(text, Date.now());
      if (isNew) latest.current.onCode(text);
    }
    const fail = (error: Error) => stop.signal.aborted || latest.current.onEnd(faultOf(error));
    if (video.current) scan(video.current, facing, stop.signal, see).catch(fail);
    return () => stop.abort();
  }, [facing]);

  async function show() {
    const [track] = (video.current?.srcObject as MediaStream | undefined)?.getTracks() ?? [];
    const cameras = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
    const side = track?.getSettings().facingMode;
    setShown({ isMirrored: side !== "environment", canTurn: Boolean(side) && cameras.length > 1 });
    reveal(video.current?.closest(".class-scanner"), "start");
  }

  return (
    <div class="class-scanner">
      <div class="class-picture">
        <video
          ref={video}
          muted
          playsInline
          aria-label={say("camera")}
          data-mirrored={flag(shown?.isMirrored)}
          onPlaying={show}
        />
        {children}
      </div>
      <div class="k-buttons">
        <Action word="stop-scanning" onClick={() => props.onEnd()} />
        {shown?.canTurn && (
          <Action
            word="other-camera"
            icon="swap"
            onClick={() => setFacing(facing === "user" ? "environment" : "user")}
          />
        )}
        <p class="k-hint">{say(shown ? "hold-up" : "allow-camera")}</p>
      </div>
    </div>
  );
}
