import type { Conflict, Draft, Objection, Remedy } from "../engine/wire.ts";
import { Action, BookLink, Button } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";
import { Alert } from "../ui/shell.tsx";
import type { Desk } from "./desk.ts";
import { type Stage, settingOf, withRules } from "./draft.ts";
import { EditorFrame } from "./frame.tsx";

/** Why a move cannot be made, and a button for each house rule that would allow it. */
export function Why({
  desk,
  objection: { text, rule, remedies },
  tryAgain,
}: {
  desk: Desk;
  objection: Objection;
  tryAgain(): void;
}) {
  const { say } = useKit();

  function adopt({ key, value }: Remedy) {
    const draft = desk.draft();
    const { rules, french } = draft.tables[draft.game];
    desk.change(withRules(draft, { french, rules: { ...rules, [key]: value } }));
    tryAgain();
  }
  return (
    <>
      <p>{text}</p>
      {rule && <BookLink page={`${desk.draft().game}/rules.html#${rule}`} word="rule" />}
      {remedies.length > 0 && <p>{say("would-allow")}</p>}
      {remedies.map((remedy) => (
        <div key={remedy.answer} class="own-remedy">
          <p>
            <b>{remedy.question}</b> {remedy.answer}
          </p>
          <Action word="play-by-rule" onClick={() => adopt(remedy)} />
        </div>
      ))}
    </>
  );
}

/** The way out where a card is refused only because it was dealt to the wrong hand. */
export const Redeal = ({ desk }: { desk: Desk }) => (
  <div class="own-remedy">
    <p>{useKit().say("dealt-otherwise")}</p>
    <Action word="change-cards" onClick={() => desk.go("cards")} />
  </div>
);

/** A change to the table or the cards has made a recorded move impossible. Nothing is dropped unless the reader says so. */
export function ConflictStage({ desk, conflict, stage }: { desk: Desk; conflict: Conflict; stage: Stage }) {
  const { say } = useKit();
  const { heading, objection, keep, drop, refit } = conflict;
  const draft = desk.draft();
  const { sound } = draft;

  function goOn(changes: Partial<Draft> = {}) {
    desk.change(changes);
    desk.go(stage);
  }
  // The moves now belong to these cards, and the next change is measured from here.
  const goOnWith = (steps: Draft["steps"], step: number) => goOn({ steps, step, sound: settingOf(draft) });
  const adjust = () =>
    desk.ask(
      "editor/refit",
      () => ({}),
      ({ value }) => (value ? goOnWith(value, keep + 1) : goOn()),
    );
  return (
    <EditorFrame>
      <div class="own-sheet">
        <Alert text={heading} />
        <Why desk={desk} objection={objection} tryAgain={goOn} />
        {refit && <p>{refit}</p>}
        <p>{say("nothing-lost")}</p>
        <div class="k-buttons">
          {refit && <Action word="refit" main onClick={adjust} />}
          {sound && <Action word="restore" main={!refit} onClick={() => goOn(settingOf(sound))} />}
          <Action word="change-cards" onClick={() => desk.go("cards")} />
          <Button data-action="drop" onClick={() => goOnWith(draft.steps.slice(0, keep + 1), keep)}>
            {drop}
          </Button>
        </div>
      </div>
    </EditorFrame>
  );
}
