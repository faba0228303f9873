import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Answer } from "../engine/line.ts";
import { EngineStatus } from "../engine/status.tsx";
import type { Choices, Played, Story } from "../engine/wire.ts";
import { Action } from "../ui/buttons.tsx";
import { type Cell, cell, useCell, useOnce, useStateOf, useWindowEvent } from "../ui/cell.ts";
import { useKit, WithKit } from "../ui/kit.tsx";
import { Alert, Shell } from "../ui/shell.tsx";
import { Walkthrough } from "../walkthrough/walkthrough.tsx";
import { MatchTable } from "./match-table.tsx";
import { type Kept, makeSession } from "./session.ts";

interface Props {
  kept: Cell<Kept | null>;
  exitWord: string;
  onExit(): void;
  /** Hears how the match was set up. */
  onChoices?(choices: Choices): void;
  /** Hears each change that is made here, but not the opening of a match. */
  onMove?(played: Played): void;
  /** In place of the exit, once the match is over. */
  afterwards?: ComponentChildren;
  news?: ComponentChildren;
}

/** A match under way, or the look back on its latest deal. */
export function MatchView({ kept, exitWord, onExit, onChoices, onMove, afterwards, news }: Props) {
  const { engine, say, view } = useKit();
  const session = useOnce(() => makeSession(engine, kept, onMove));
  const moment = useCell(session.moment);
  const { played } = moment;
  useLayoutEffect(session.open, []);
  useLayoutEffect(() => played && onChoices?.(played.screen.choices), [played]);
  // Back may bring this page out of the browser's memory, just as it was left.
  useWindowEvent("pageshow", ({ persisted }) => persisted && session.cover());
  // Another tab may have opened a hand, which this one has followed unseen.
  const lastSeen = useRef(played);
  if (!document.hidden) lastSeen.current = played;
  useWindowEvent("visibilitychange", () => !document.hidden && lastSeen.current !== played && session.cover());

  const lookingBack = useOnce(() => view<true>("look back"));
  const isLookingBack = useCell(lookingBack) && Boolean(played?.screen.totals.length);
  const [review, setReview] = useStateOf<Answer<Story>>(played);
  useLayoutEffect(() => {
    if (isLookingBack && played) engine.ask("play/look-back", { saved: played.saved }).then(setReview);
  }, [isLookingBack, played]);

  const exit = (main: boolean) => (main && afterwards) || <Action word={exitWord} main={main} onClick={onExit} />;
  if (!played) {
    return (
      <Shell key="waiting" label={say("match")} panel={<div class="k-buttons">{exit(false)}</div>}>
        <EngineStatus />
        <Alert text={moment.error} />
      </Shell>
    );
  }
  return (
    <WithKit names={played.screen.card_names} own={played.screen.faces} overheard={played.screen.overheard.length > 0}>
      {isLookingBack && review?.value ? (
        <LookBack story={review.value} onExit={() => lookingBack.set(null)} />
      ) : (
        <MatchTable
          session={session}
          played={played}
          moment={{ ...moment, error: moment.error ?? review?.error }}
          lookBack={() => lookingBack.set(true)}
          exit={exit}
          news={news}
        />
      )}
    </WithKit>
  );
}

function LookBack({ story, onExit }: { story: Story; onExit(): void }) {
  const reading = useOnce(() => ({ step: cell(0), seat: cell<number | null>(null) }));
  return (
    <Walkthrough story={story} {...reading} exit={<Action class="k-button k-exit" word="to-game" onClick={onExit} />} />
  );
}
