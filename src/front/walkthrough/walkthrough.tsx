import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Offer, Seat, Story } from "../engine/wire.ts";
import { dealSlides } from "../projector/deal-slides.ts";
import { ProjectorButton } from "../projector/projector.tsx";
import { ReadAloud } from "../sound/read-aloud.tsx";
import { stepLines } from "../sound/scripts.ts";
import { offersWith, pickedAfter } from "../table/choosing.ts";
import { FacesSwitch } from "../table/faces-switch.tsx";
import { Felt } from "../table/felt.tsx";
import { useNote } from "../table/note.tsx";
import { usePreloadedArt } from "../table/preload.ts";
import { Scoring } from "../table/scoring.tsx";
import { largestHandOn } from "../table/shape.ts";
import { Button } from "../ui/buttons.tsx";
import { type Cell, useCell, useStateOf } from "../ui/cell.ts";
import { useKit } from "../ui/kit.tsx";
import { reveal } from "../ui/reveal.ts";
import { Shell } from "../ui/shell.tsx";
import { Controls, Eyes } from "./controls.tsx";
import { StoryMoves } from "./move-list.tsx";
import { Telling, TellingRoom } from "./telling.tsx";

// All in pixels.
const LEAST_TEXT = 88; // four lines
const TALL_TABLE = 500; // a lower table is outgrown by the open list of moves, or the scoring, beside it
const PANEL_BESIDE = 900;

export interface Reading {
  story: Story;
  step: Cell<number>;
  /** Whose eyes the reader has; null for open hands. */
  seat: Cell<number | null>;
}

export function Walkthrough({ story, exit, ...reading }: Reading & { exit: ComponentChildren }) {
  const { say, cardNames } = useKit();
  const [step, seat] = [useCell(reading.step), useCell(reading.seat)];
  const last = story.steps.length - 1;
  const tables = useMemo(() => story.steps.map(({ frames }) => frames[0].table), [story]);
  // The first frame of a step has all hands open, and each of the others one player's eyes.
  const frame = story.steps[step].frames[(seat ?? -1) + 1];
  const due = story.steps[step].pause;
  const pause = due && (seat ?? due.seat) === due.seat ? due : null;
  const note = useNote(frame);
  const [picked = [], setPicked] = useStateOf<string[]>(frame);
  const [verdict, setVerdict] = useStateOf<string>(step);
  const [isOffTheStart, setOffTheStart] = useStateOf<boolean>(step);
  const [room, setRoom] = useState<"narrow" | "beside" | "under">("narrow");
  const root = useRef<HTMLDivElement>(null);
  const felt = useRef<HTMLDivElement>(null);
  const controls = useRef<HTMLDivElement>(null);
  usePreloadedArt(tables);

  const go = (target: number) => reading.step.set(Math.min(Math.max(target, 0), last));

  function goByTap(target: number) {
    setOffTheStart(step === 0, target);
    go(target);
  }

  // Under a page's introduction, a phone has no room left for the words, and a laptop may have none for the controls.
  useLayoutEffect(() => {
    if (!isOffTheStart || !felt.current) return;
    const words = root.current?.querySelector(".k-commentary")?.getBoundingClientRect().top ?? 0;
    const isCut = felt.current.getBoundingClientRect().top < 0 || words + LEAST_TEXT > innerHeight;
    if (isCut) reveal(felt.current, "start");
    else reveal(controls.current); // so Next stays under the pointer
  }, [isOffTheStart]);

  useLayoutEffect(() => {
    function measure() {
      if (!root.current || !felt.current) return;
      const isLow = felt.current.offsetHeight < TALL_TABLE;
      setRoom(root.current.clientWidth < PANEL_BESIDE ? "narrow" : isLow ? "under" : "beside");
    }
    measure();
    // A tablet may be turned. A change of size from within the observer would count as a loop.
    const resizing = new ResizeObserver(() => requestAnimationFrame(measure));
    if (controls.current) resizing.observe(controls.current);
    return () => resizing.disconnect();
  }, []);

  function answer(chosen: Offer[]) {
    const isSame = chosen.some(({ move }) => move === pause?.made);
    setVerdict(say(isSame ? "pause.same" : "pause.other", { name: story.players[chosen[0].seat] }), step + 1);
    goByTap(step + 1);
  }

  function tap(card: string, { name }: Seat, far: boolean) {
    if (pause?.offers.some(({ cards }) => cards.includes(card))) {
      const cards = pickedAfter(pause.offers, picked, card);
      const chosen = offersWith(pause.offers, cards);
      return chosen.length > 0 ? answer(chosen) : setPicked(cards);
    }
    if (story.steps[step + 1]?.card === card) return goByTap(step + 1);
    const spoken = say("could-play", { card: cardNames[card], name });
    note[1]({ near: far, content: <p>{spoken}</p>, spoken });
  }

  function followKey(event: KeyboardEvent) {
    const usesArrows = event.target instanceof Element && event.target.matches("select, [type=range]");
    if (usesArrows || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const target = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    go(target);
  }

  const scoring = step === last && <Scoring of={story} />;
  const panel = (
    <>
      <TellingRoom story={story} gauge={controls}>
        <Telling
          story={story}
          step={step}
          frame={frame}
          verdict={verdict}
          pause={pause}
          speaker={<ReadAloud text={[verdict, stepLines(story, step, frame, pause, say)]} />}
          answer={(call) => answer([call])}
        >
          {room !== "under" && scoring}
        </Telling>
      </TellingRoom>
      {story.moments.length > 0 && (
        <div class="k-moments">
          <strong>{say("moments")}</strong>
          {story.moments.map((moment) => (
            <Button key={moment} onClick={() => go(moment)}>
              {story.steps[moment].label}
            </Button>
          ))}
        </div>
      )}
      <div class="k-buttons k-exits">
        {exit}
        <ProjectorButton makeDeck={() => dealSlides(say, story, step, seat, go)} />
      </div>
      <div class="k-options">
        <FacesSwitch spoken={story.faces} />
      </div>
      <StoryMoves story={story} seat={seat} current={step} open={room === "beside"} go={go} />
    </>
  );
  return (
    <Shell ref={root} label={story.title} likeliest={[".k-next"]} panel={panel} onKeyDown={followKey}>
      <Felt
        ref={felt}
        game={story.game}
        table={frame.table}
        nearest={seat ?? 0}
        largestHand={largestHandOn(tables)}
        marks={{ picked }}
        note={note}
        onPlayable={tap}
      />
      <Controls ref={controls} step={step} last={last} go={goByTap}>
        <Eyes players={story.players} seat={seat} choose={reading.seat.set} />
      </Controls>
      <div class="k-under-table" aria-live="polite">
        {room === "under" && scoring}
      </div>
    </Shell>
  );
}
