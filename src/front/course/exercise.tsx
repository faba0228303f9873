import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Question } from "../engine/wire.ts";
import type { Deck } from "../projector/deck.ts";
import { ProjectorButton } from "../projector/projector.tsx";
import type { Dialect } from "../sound/phrases.ts";
import { ReadMessage, ReadTask } from "../sound/readers.tsx";
import { Felt } from "../table/felt.tsx";
import { largestHandOn, seatingOfTask } from "../table/plan/needs.ts";
import { SpokenVerdict } from "../table/slots.tsx";
import { useOnce } from "../ui/cell.ts";
import { useCovering } from "../ui/covering.ts";
import { flag, useKit } from "../ui/kit.tsx";
import { reveal } from "../ui/reveal.ts";
import { Shell } from "../ui/shell.tsx";
import { Answers, Tools } from "./answers.tsx";
import { type Attempt, asksAboutPicture, begin, isOpen, shownIn, tap, verdictsOnTable } from "./attempt.ts";
import { longestWords } from "./longest.ts";
import { useHerName } from "./reader.ts";
import { Surround, type Surroundings } from "./surround.tsx";
import { Star } from "./trail.tsx";

interface Props {
  question: Question;
  title: string;
  class?: string;
  "data-word"?: string;
  head: ComponentChildren;
  /** With these it covers the page, and without them it lies in the page's flow. */
  around?: Surroundings;
  news?: ComponentChildren;
  /** It stands where the messages will. */
  intro?: string;
  /** A word that is asked by ear. */
  cue?: Dialect;
  /** What it takes to answer, above the answers. */
  aid?: ComponentChildren;
  back?: ComponentChildren;
  skip?: ComponentChildren;
  /** The buttons that lead on, once it is solved. */
  onward: ComponentChildren;
  makeDeck(): Deck;
  onChange(attempt: Attempt): void;
}

/** A question to answer by tapping. */
export function Exercise({
  question: given,
  title,
  head,
  around,
  news,
  intro,
  cue,
  aid,
  back,
  skip,
  onward,
  makeDeck,
  onChange,
  ...rest
}: Props) {
  const { say } = useKit();
  const asHers = useHerName();
  const question = useOnce(() => asHers(given));
  const [attempt, setAttempt] = useState(() => begin(question));
  const longest = useOnce(() => longestWords(question));
  const root = useRef<HTMLDivElement>(null);
  const actions = useRef<HTMLDivElement>(null);
  const { table, prompt: asked, won } = shownIn(attempt);
  const { message, solved, picked } = attempt;
  const open = isOpen(attempt);
  useCovering(root, Boolean(around));
  useLayoutEffect(() => void (message.text && reveal(root.current)), [attempt]);
  useLayoutEffect(() => {
    if (!open) actions.current?.querySelector<HTMLElement>("a, button")?.focus({ preventScroll: true });
  }, [open, solved]);

  function act(next: Attempt) {
    setAttempt(next);
    onChange(next);
  }
  const tapOn = (name: string) =>
    open && attempt.question.options.some(({ taps }) => taps.includes(name))
      ? () => act(tap(attempt, name))
      : undefined;

  return (
    <Shell
      {...rest}
      ref={root}
      label={title}
      class={`k-exercise ${rest.class ?? ""}`}
      likeliest={open ? [".k-slot[role=button]", "[data-answer]"] : [".k-onward > *"]}
      data-covers={flag(around)}
      data-solved={flag(solved)}
      below={
        !around && (
          <div class="k-aside">
            <ProjectorButton makeDeck={makeDeck} />
          </div>
        )
      }
    >
      {around && <Surround {...around} title={title} makeDeck={makeDeck} />}
      <div class="k-lead">
        {head}
        <div class="k-kept-room k-asked" data-longest={longest.prompt}>
          <div class="k-spoken">
            <ReadTask attempt={attempt} asked={asked ?? ""} intro={intro} cue={cue} />
            <p class="k-prompt" aria-live="polite">
              {asked}
            </p>
          </div>
        </div>
        <div
          class="k-kept-room k-told"
          data-longest={longest.message}
          data-tone={message.text ? message.tone : undefined}
        >
          {intro && <p class="k-intro">{intro}</p>}
          <div class="k-spoken">
            <ReadMessage attempt={attempt} />
            <div role="status">
              {(message.tone === "right" || message.tone === "wrong") && <SpokenVerdict verdict={message.tone} />}
              <p class="k-message" data-tone={message.tone}>
                {message.text}
              </p>
            </div>
          </div>
        </div>
      </div>
      <div class="k-task">
        <Felt
          game=""
          table={table}
          nearest={table.seats.length - 1}
          largestHand={largestHandOn([question.table, table])}
          seating={seatingOfTask(question.table)}
          marks={{ picked, verdicts: verdictsOnTable(attempt), tapOn, nameless: asksAboutPicture(attempt) }}
        >
          {won && (
            <div class="k-won" aria-hidden="true">
              <div>
                <Star />
                <Star />
                <Star />
              </div>
              {say("won")}
            </div>
          )}
        </Felt>
        <div class="k-response">
          {aid}
          <Answers attempt={attempt} act={act} />
        </div>
      </div>
      <div class="k-alerts">{solved && news}</div>
      <div ref={actions} class="k-onward">
        {solved ? onward : <Tools attempt={attempt} act={act} back={back} skip={skip} />}
      </div>
    </Shell>
  );
}
