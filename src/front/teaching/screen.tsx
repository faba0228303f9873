import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Pictures } from "../course/trail.tsx";
import type { Tournament } from "../storage/tournaments.ts";
import { Action, IconButton } from "../ui/buttons.tsx";
import { Checkbox } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import { Holders } from "./child.tsx";
import { Clock, ClockButtons } from "./clock.tsx";
import { NextRound } from "./next-round.tsx";
import { Rank } from "./ranking.tsx";
import type { Running } from "./running.ts";
import { topOf } from "./standings.ts";
import { type Size, tiling } from "./tiling.ts";

// In em, with the gaps, as screen.css draws them.
const SEAT = { width: 11.5, narrow: 6.6, height: 2.1, heading: 2.7 };
const RANK = { width: 16, narrow: 10, height: 2.6 };
// In pixels. Where the tiles would be smaller, they scroll.
const SMALLEST_EM = 14;

/** What the class sees. */
export function Screen({ running, onClose }: { running: Running; onClose(): void }) {
  const { say } = useKit();
  const { shown, round, timer } = running.tournament;
  const dialog = useRef<HTMLDialogElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const sheet = dialog.current;
    document.documentElement.classList.add("k-projecting");
    sheet?.showModal();
    stage.current?.focus();
    return () => {
      document.documentElement.classList.remove("k-projecting");
      sheet?.close();
    };
  }, []);
  const switchFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : stage.current?.requestFullscreen();
  const title = shown === "seating" ? say("round", { number: round + 1 }) : say("standings");
  return (
    <dialog
      ref={dialog}
      class="k-projector"
      aria-label={say("projector")}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <div ref={stage} class="karteln plan-screen" tabIndex={-1}>
        <div class="plan-screen-head">
          <h2>{title}</h2>
          {shown === "seating" && <Clock timer={timer} />}
        </div>
        {shown === "seating" ? <Seating running={running} /> : <Standings running={running} />}
        <div class="plan-row plan-screen-bar">
          <ScreenChoice running={running} />
          {shown === "seating" ? <ClockButtons running={running} /> : <NextRound running={running} />}
          {document.fullscreenEnabled && <IconButton word="full-screen" icon="full" onClick={switchFullScreen} />}
          <IconButton word="projector-close" icon="close" onClick={() => dialog.current?.close()} />
        </div>
      </div>
    </dialog>
  );
}

/** All places have to be asked for each time. */
export function ScreenChoice({ running: { tournament, change } }: { running: Running }) {
  const { say } = useKit();
  const isSeating = tournament.shown === "seating";
  const show = (shown: Tournament["shown"]) => change((now) => ({ ...now, shown }));
  return (
    <div class="plan-choice" role="group" aria-label={say("on-screen")}>
      <span aria-hidden="true">{say("on-screen")}:</span>
      <Action word="show-seating" aria-pressed={isSeating} onClick={() => show("seating")} />
      <Action word="standings" aria-pressed={!isSeating} onClick={() => show("top")} />
      {!isSeating && (
        <Checkbox
          label={say("all-places")}
          checked={tournament.shown === "all"}
          onChange={(isAll) => show(isAll ? "all" : "top")}
        />
      )}
    </div>
  );
}

const hasNames = ({ roster }: Running) => roster.some(({ name }) => name);

function Seating({ running }: { running: Running }) {
  const { say } = useKit();
  const tables = running.tournament.rounds[running.tournament.round];
  const rows = Math.max(...tables.map(({ hands }) => hands.reduce((sum, ids) => sum + (ids.length || 1), 0)));
  const isNarrow = !hasNames(running) && tables.every(({ hands }) => hands.every((ids) => ids.length > 0));
  const tile = { width: isNarrow ? SEAT.narrow : SEAT.width, height: SEAT.heading + rows * SEAT.height };
  return (
    <Tiles label={say("seating")} count={tables.length} tile={tile}>
      {tables.map(({ hands }, index) => (
        <li key={index} class="plan-table">
          <strong>{say("table", { number: index + 1 })}</strong>
          {hands.map((ids, hand) => (
            <Holders key={hand} ids={ids} roster={running.roster} />
          ))}
        </li>
      ))}
    </Tiles>
  );
}

function Standings({ running }: { running: Running }) {
  const { say } = useKit();
  const shown = running.tournament.shown === "all" ? running.standings : topOf(running.standings);
  if (shown.length === 0) {
    return (
      <p class="plan-cheer">
        <Pictures class="" of={[..."EGHS"]} />
        {say("well-played")}
      </p>
    );
  }
  const tile = { width: hasNames(running) ? RANK.width : RANK.narrow, height: RANK.height };
  return (
    <Tiles label={say("standings")} count={shown.length} tile={tile} isDownwards>
      {shown.map((standing) => (
        <Rank key={standing.id} of={standing} roster={running.roster} />
      ))}
    </Tiles>
  );
}

interface TilesProps {
  label: string;
  count: number;
  tile: Size;
  isDownwards?: boolean;
  children: ComponentChildren;
}

/** Fills its room with tiles that are as large as they can be. */
function Tiles({ label, count, tile, isDownwards, children }: TilesProps) {
  const holder = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = holder.current as HTMLElement;
    const measure = () => setRoom({ width: element.offsetWidth, height: element.offsetHeight });
    const watch = new ResizeObserver(measure);
    watch.observe(element, { box: "border-box" });
    measure();
    return () => watch.disconnect();
  }, []);
  const best = tiling(count, tile, room);
  const columns = best.em < SMALLEST_EM ? Math.floor(room.width / SMALLEST_EM / tile.width) || 1 : best.columns;
  const style = {
    fontSize: `${Math.max(Math.floor(best.em), SMALLEST_EM)}px`,
    gridTemplate: `repeat(${Math.ceil(count / columns)}, ${tile.height}em) / repeat(${columns}, ${tile.width}em)`,
    gridAutoFlow: isDownwards ? "column" : "row",
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen it scrolls
    <div ref={holder} class="plan-tiles" role="group" aria-label={label} tabIndex={0}>
      <ul style={style}>{children}</ul>
    </div>
  );
}
