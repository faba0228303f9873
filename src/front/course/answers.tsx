import type { ComponentChildren } from "preact";
import type { Option } from "../engine/wire.ts";
import { SpokenVerdict } from "../table/slots.tsx";
import { Action, Button } from "../ui/buttons.tsx";
import { flag } from "../ui/kit.tsx";
import { Said } from "../ui/said.tsx";
import { type Attempt, choose, finish, hint, isOpen, retry, scenesLeft, stepOn } from "./attempt.ts";

const LONGEST_WORD = 24; // letters; a longer answer is a sentence

interface Props {
  attempt: Attempt;
  act(next: Attempt): void;
}

/** The answers that are not on the table. */
export function Answers({ attempt, act }: Props) {
  const open = isOpen(attempt);
  const buttons = attempt.question.options.filter(({ taps }) => taps.length === 0);
  const isWordy = buttons.some(({ label = "" }) => label.length > LONGEST_WORD);

  function drawAnswer(option: Option, index: number) {
    const { said, label, right, taps } = option;
    const verdict = attempt.tried.includes(option) ? (right ? "right" : "wrong") : undefined;
    return (
      taps.length === 0 && (
        <Button
          key={`${index} ${option.reason}`}
          class="k-button k-call"
          data-answer={index}
          data-verdict={verdict}
          off={(!open && !verdict) || undefined}
          onClick={() => open && act(choose(attempt, option))}
        >
          <Said said={said} meaning={label} />
          {verdict && <SpokenVerdict verdict={verdict} />}
        </Button>
      )
    );
  }
  return (
    <div class="k-buttons k-choices" data-many={flag(buttons.length > 4)} data-wordy={flag(isWordy)}>
      {attempt.question.options.map(drawAnswer)}
      {attempt.question.all_found && (
        <Action word="that-is-all" icon="tick" off={!open} onClick={() => act(finish(attempt))} />
      )}
    </div>
  );
}

/** The tools while the question is open, and the buttons that step through an answer's playout. */
export function Tools({ attempt, act, back, skip }: Props & { back?: ComponentChildren; skip?: ComponentChildren }) {
  const { answer, scene, midDeal } = attempt;
  const hasMore = scenesLeft(attempt) > 0;
  const onward = () => act(stepOn(attempt));
  if (scene >= 0) {
    return (
      <>
        {/* Each scene has a button of its own, so that a double tap skips none. */}
        {hasMore && <Action key={scene} word="step-on" icon="play" main onClick={onward} />}
        {!answer?.right && (
          <Action key="again" word="try-again" icon="again" main={!hasMore} onClick={() => act(retry(attempt))} />
        )}
      </>
    );
  }
  const showsMe = hasMore && !answer?.right;
  return (
    <>
      <Action key="hint" word="hint" icon="hint" onClick={() => act(hint(attempt))} />
      {showsMe && <Action key="show" word="show-me" icon="eye" onClick={onward} />}
      {!showsMe && !midDeal && back}
      {!midDeal && skip}
    </>
  );
}
