import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Question } from "../engine/wire.ts";
import type { Deck } from "../projector/deck.ts";
import { ProjectorButton } from "../projector/projector.tsx";
import type { Dialect } from "../sound/phrases.ts";
import { ReadMessage, ReadTask } from "../sound/readers.tsx";
import { Felt } from "../table/felt.tsx";
import { largestHandOn } from "../table/plan/needs.ts";
import { SpokenVerdict } from "../table/slots.tsx";
import { flag, useKit } from "../ui/kit.tsx";
import { reveal } from "../ui/reveal.ts";
import { Shell } from "../ui/shell.tsx";
import { Answers, Tools } from "./answers.tsx";
import { type Attempt, asksAboutPicture, begin, isOpen, shownIn, tap, verdictsOnTable } from "./attempt.ts";
import { Star } from "./trail.tsx";

interface Props {
  question: Question;
  title: string;
  class?: string;
  "data-word"?: string;
  head: ComponentChildren;
  /** What is read aloud of the head. */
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
  question,
  title,
  head,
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
  const [attempt, setAttempt] = useState(() => begin(question));
  const [promptHeight, setPromptHeight] = useState(0);
  const prompt = useRef<HTMLParagraphElement>(null);
  const actions = useRef<HTMLDivElement>(null);
  const { table, prompt: asked, won } = shownIn(attempt);
  const { message, solved, picked } = attempt;
  const open = isOpen(attempt);
  useLayoutEffect(() => void (message.text && reveal(actions.current)), [attempt]);
  useLayoutEffect(() => {
    if (!open) actions.current?.querySelector<HTMLElement>("a, button")?.focus({ preventScroll: true });
  }, [open, solved]);

  function act(next: Attempt) {
    // A shorter prompt must not pull the table up.
    if (shownIn(next).prompt !== asked) setPromptHeight(prompt.current?.getBoundingClientRect().height ?? 0);
    setAttempt(next);
    onChange(next);
  }
  const tapOn = (name: string) =>
    open && attempt.question.options.some(({ taps }) => taps.includes(name))
      ? () => act(tap(attempt, name))
      : undefined;

  const isBare = [table.seats, table.rows, table.piles].every(({ length }) => length === 0);
  return (
    <Shell
      {...rest}
      label={title}
      class={`k-exercise ${rest.class ?? ""}`}
      likeliest={open ? [".k-slot[role=button]", "[data-answer]"] : [".k-onward > *"]}
      data-tiles-only={flag(isBare && table.tiles.length > 0)}
      data-solved={flag(solved)}
      below={
        <div class="k-aside">
          <ProjectorButton makeDeck={makeDeck} />
        </div>
      }
    >
      <div class="k-lead">
        {head}
        <div class="k-spoken">
          <ReadTask attempt={attempt} asked={asked ?? ""} intro={intro} cue={cue} />
          <p
            ref={prompt}
            class="k-prompt"
            aria-live="polite"
            style={{ minHeight: promptHeight ? `${promptHeight}px` : "" }}
          >
            {asked}
          </p>
        </div>
      </div>
      <Felt
        game=""
        table={table}
        nearest={table.seats.length - 1}
        largestHand={largestHandOn([question.table, table])}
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
        <div class="k-spoken">
          <ReadMessage attempt={attempt} />
          <div role="status">
            {(message.tone === "right" || message.tone === "wrong") && <SpokenVerdict verdict={message.tone} />}
            <p class="k-message" data-tone={message.tone}>
              {message.text}
            </p>
          </div>
        </div>
        <div ref={actions} class="k-buttons k-onward" data-tools={flag(open)}>
          {solved ? onward : <Tools attempt={attempt} act={act} back={back} skip={skip} />}
        </div>
      </div>
    </Shell>
  );
}
