import { useLayoutEffect, useRef } from "preact/hooks";
import type { Table } from "../engine/wire.ts";
import { Felt } from "../table/felt.tsx";
import { largestHandOn, seatingOfTask } from "../table/plan/needs.ts";
import { flag } from "../ui/kit.tsx";
import { Said } from "../ui/said.tsx";
import type { Slide } from "./deck.ts";
import { fillFrame, fitText } from "./fit.ts";

interface Props {
  slide: Slide;
  game: string;
  /** A deal keeps room for all its tables, so that nothing jumps. An exercise has only its own. */
  tables?: Table[];
  onTap?(): void;
}

/** The table, as large as the screen allows, and its words. */
export function SlideView({ slide, game, tables, onTap }: Props) {
  const { table, heading, text, asks, choices = [], right = [] } = slide;
  const frame = useRef<HTMLDivElement>(null);
  const felt = useRef<HTMLDivElement>(null);
  const caption = useRef<HTMLDivElement>(null);

  function fit() {
    if (!frame.current || !felt.current || !caption.current) return;
    fitText(caption.current);
    fillFrame(felt.current, frame.current);
  }
  useLayoutEffect(fit, [slide]);
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(fit);
    if (frame.current) resizing.observe(frame.current);
    return () => resizing.disconnect();
  }, []);

  return (
    <>
      {/* biome-ignore lint/a11y: the bar's Next and the keys do the same */}
      <div ref={frame} class="k-screen" onClick={onTap}>
        <Felt
          feltRef={felt}
          game={game}
          table={table}
          nearest={tables ? 0 : table.seats.length - 1}
          largestHand={largestHandOn(tables ?? [table])}
          seating={tables ? { open: true, even: true, tables } : seatingOfTask(table)}
          marks={{
            verdicts: Object.fromEntries(right.map((name) => [name, "right"])),
            magnified: true,
            nameless: !tables,
          }}
        />
      </div>
      <div ref={caption} class="k-subtitle" aria-live="polite" data-asks={flag(asks)}>
        <h2>{heading}</h2>
        {text && <p>{text}</p>}
        {choices.length > 0 && (
          <ul>
            {choices.map(({ said, label, right }, index) => (
              <li key={index} data-verdict={right ? "right" : undefined}>
                <Said said={said} meaning={label} />
              </li>
            ))}
          </ul>
        )}
      </div>
    </>
  );
}
