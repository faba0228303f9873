import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";
import { reveal } from "../ui/reveal.ts";
import { POST, PostPlace, Scene, StopPlace } from "./map/place.tsx";
import type { Next } from "./next-stop.ts";

export function ToMap({ main }: { main?: boolean }) {
  const { say, book } = useKit();
  return (
    <a class={main ? "k-button k-main" : "k-button"} data-action="to-map" href={`${book}course/index.html`}>
      <Icon name="map" />
      <span>{say("to-map")}</span>
    </a>
  );
}

interface Props {
  /** The place that she leaves. */
  from: string;
  marks?: ComponentChildren;
  next: Next;
  /** The tasks that have come back. They lie on her way. */
  due?: number;
  children?: ComponentChildren;
}

/** A piece of the road: where she has been, and where it goes on. */
export function Onward({ from, marks, next, due, children }: Props) {
  const { say, book } = useKit();
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(buttons.current), []);
  const ahead = due ? POST : next?.href;
  return (
    <>
      <div class="k-stretch">
        <div class="k-place" aria-hidden="true">
          <Scene of={from} />
          <span class="k-marks">{marks}</span>
        </div>
        {due ? <PostPlace tasks={due} isNext /> : next && <StopPlace {...next} isNext />}
      </div>
      <div ref={buttons} class="k-buttons k-ways-on">
        {ahead && (
          <a class="k-button k-main" data-action="go-on" href={book + ahead}>
            <span>{say("go-on")}</span>
            <Icon name="play" />
          </a>
        )}
        <ToMap main={!ahead} />
        {children}
      </div>
    </>
  );
}
