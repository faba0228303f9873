import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { SECOND_TAP } from "../ui/taps.ts";

// Paths on a grid of 24 by 24.
const HORN = "M3 9.5h3.5L11.5 5v14l-5-4.5H3z";
const SIGNS = { waves: "M15 9a4.2 4.2 0 0 1 0 6M18 6a8.5 8.5 0 0 1 0 12", cross: "M16 9.5l5 5M21 9.5l-5 5" };

type Props = Omit<ComponentProps<"button">, "onClick"> & { label: string; isMute?: boolean; onTap(): void };

/** A loudspeaker. Its second tap undoes its first, so a double tap counts as one. */
export function SpeakerButton({ label, isMute, onTap, ...rest }: Props) {
  const tapped = useRef(Number.NEGATIVE_INFINITY);
  function tap({ detail, timeStamp }: MouseEvent) {
    if (detail > 0 && timeStamp - tapped.current < SECOND_TAP) return;
    tapped.current = timeStamp;
    onTap();
  }
  return (
    <button type="button" aria-label={label} title={label} {...rest} onClick={tap}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path class="k-horn" d={HORN} />
        <path class="k-waves" d={isMute ? SIGNS.cross : SIGNS.waves} />
      </svg>
    </button>
  );
}
