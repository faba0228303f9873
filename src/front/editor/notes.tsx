import type { ComponentChildren } from "preact";
import type { DraftStep, StepScreen } from "../engine/wire.ts";
import { IconButton } from "../ui/buttons.tsx";
import { Checkbox } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import { MoveList } from "../walkthrough/move-list.tsx";
import type { Desk } from "./desk.ts";
import { commentOn, replacing, withComment } from "./draft.ts";

interface Props {
  desk: Desk;
  screen: StepScreen;
  go(step: number): void;
  children: ComponentChildren;
}

/** The comment on a step and its pause, and the list of all steps. */
export function Notes({ desk, screen: { step, labels }, go, children }: Props) {
  const { say, lang } = useKit();
  const { steps } = desk.draft();
  const last = labels.length - 1;
  // For a moment after a change, the draft is ahead of the screen.
  const notesOn = (number: number) => steps[number] ?? {};
  const change = (changed: DraftStep) => desk.change({ steps: replacing(steps, step, changed) });

  const moves = labels.map((label, number) => ({
    content: (
      <>
        <span>
          {label} {notesOn(number).pause && <em>{say("paused")}</em>}
        </span>{" "}
        {commentOn(notesOn(number), lang) && <small>{commentOn(notesOn(number), lang)}</small>}
      </>
    ),
  }));
  return (
    <>
      <div class="own-stepper">
        <IconButton
          class="k-step"
          data-action="back"
          word="back"
          icon="back"
          off={step === 0}
          onClick={() => go(step - 1)}
        />
        <strong>
          <span class="k-position" translate={false}>{`${step} / ${last}`}</span> {labels[step]}
        </strong>
        <IconButton
          class="k-step"
          data-action="next"
          word="next"
          icon="next"
          off={step === last}
          onClick={() => go(step + 1)}
        />
      </div>
      <label class="own-field">
        <span>{say(step === 0 ? "comment-first" : "comment")}</span>
        <textarea
          rows={3}
          value={commentOn(notesOn(step), lang)}
          onInput={({ currentTarget }) => change(withComment(notesOn(step), lang, currentTarget.value))}
        />
      </label>
      <div style={{ visibility: step === 0 ? "hidden" : "" }}>
        <Checkbox
          label={say("pause")}
          checked={Boolean(notesOn(step).pause)}
          onChange={(pause) => change({ ...notesOn(step), pause })}
        />
      </div>
      {children}
      <MoveList title={say("moves-list")} moves={moves} current={step} open go={go} />
    </>
  );
}
