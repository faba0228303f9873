import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Ending } from "../cast/ending.tsx";
import type { Answer } from "../engine/line.ts";
import { EngineStatus } from "../engine/status.tsx";
import type { Hint, Offer, Parcel, Played } from "../engine/wire.ts";
import { ReadMatch } from "../sound/readers.tsx";
import { offersWith, pickedAfter } from "../table/choosing.ts";
import { Felt } from "../table/felt.tsx";
import { useNote } from "../table/note.tsx";
import { Action } from "../ui/buttons.tsx";
import { useStateOf } from "../ui/cell.ts";
import { flag, useKit } from "../ui/kit.tsx";
import { reveal } from "../ui/reveal.ts";
import { ShareDialog } from "../ui/share.tsx";
import { Shell } from "../ui/shell.tsx";
import { Actions, LIKELIEST } from "./actions.tsx";
import { usePace } from "./pace.ts";
import type { Moment, Session } from "./session.ts";
import { Sidelines } from "./sidelines.tsx";

interface Props {
  session: Session;
  played: Played;
  moment: Moment;
  lookBack(): void;
  exit(main: boolean): ComponentChildren;
  news?: ComponentChildren;
}

export function MatchTable({
  session: { send, showNext },
  played: { screen, saved },
  moment,
  lookBack,
  exit,
  news,
}: Props) {
  const { engine, say } = useKit();
  const root = useRef<HTMLDivElement>(null);
  const note = useNote(screen);
  const [picked = [], setPicked] = useStateOf<string[]>(screen);
  const [hint, setHint] = useStateOf<Hint>(screen);
  const [shared, setShared] = useState<Answer<Parcel>>();
  const { isBusy, goOn } = usePace(screen, moment, Boolean(note[0]), showNext);
  useLayoutEffect(() => reveal(root.current), []);
  useLayoutEffect(() => setShared((now) => (now?.value ? now : undefined)), [screen]);

  const make = ({ seat, move }: Offer) => send("play/move", { seat, move });

  function tap(card: string) {
    const cards = pickedAfter(screen.offers, picked, card);
    const [offer] = offersWith(screen.offers, cards);
    if (cards.length === 1 && offer && !offer.named) make(offer);
    else setPicked(cards);
  }

  async function askHint() {
    setHint({ text: say("thinking"), seat: -1, move: "" });
    const { value, error = "" } = await engine.ask("play/hint", { saved });
    setHint(value ?? { text: error, seat: -1, move: "" });
  }

  /** The styles keep a pointer off the cards and calls of a busy table, and this the keys. */
  function guard(event: Event) {
    if (isBusy && (event.target as Element).closest(".k-actions, .k-hand")) event.stopPropagation();
  }

  const error = moment.error ?? shared?.error;
  const panel = (
    <>
      <div class="k-buttons k-match-tools">
        <Action class="k-button k-tool" word="hint" off={screen.offers.length === 0} onClick={askHint} />
        <Action class="k-button k-tool" word="undo" off={!screen.can_undo} onClick={() => send("play/undo", {})} />
        <Action
          class="k-button k-tool"
          word="share"
          onClick={() => engine.ask("play/share", { saved }).then(setShared)}
        />
        {/* After the match, leaving is the main button. */}
        {!screen.match_over && exit(false)}
      </div>
      <Sidelines screen={screen} openHands={(open) => send("play/open-hands", { open })} />
    </>
  );
  return (
    <Shell
      ref={root}
      label={say("match")}
      likeliest={LIKELIEST}
      aria-busy={isBusy}
      onClickCapture={guard}
      panel={panel}
      below={shared?.value && <ShareDialog parcel={shared.value} onClose={() => setShared(undefined)} />}
    >
      <EngineStatus />
      {news}
      <div class="k-live" data-open={flag(screen.open_hands)}>
        <Felt
          game={screen.game}
          table={screen.table}
          nearest={screen.nearest}
          largestHand={screen.largest_hand}
          marks={{ picked, hinted: screen.offers.find(({ move }) => move === hint?.move)?.cards }}
          note={note}
          onPlayable={tap}
        >
          <Ending screen={screen} />
        </Felt>
      </div>
      <div class="k-news" aria-live="polite">
        <ReadMatch screen={screen} aside={error ?? hint?.text} />
        {error ? <p class="k-error">{error}</p> : <p>{screen.log.at(-1)}</p>}
        {hint ? (
          <p class="k-advice">{hint.text}</p>
        ) : (
          <p class="k-narration" data-cheer={flag(screen.cheer)}>
            {screen.prompt}
          </p>
        )}
      </div>
      <div class="k-buttons k-actions">
        <Actions
          screen={screen}
          picked={picked}
          hint={hint}
          send={send}
          make={make}
          unpick={() => setPicked([])}
          goOn={
            goOn &&
            (() => {
              note[1](undefined);
              goOn();
            })
          }
          lookBack={lookBack}
          exit={exit(true)}
        />
      </div>
    </Shell>
  );
}
