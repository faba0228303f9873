import { ChildButton } from "../children/button.tsx";
import type { Attempt } from "../course/attempt.ts";
import { Exercise } from "../course/exercise.tsx";
import { Finish } from "../course/finish.tsx";
import { noteAttempt } from "../course/missed.ts";
import { giveStar } from "../course/progress.ts";
import { questionSlides } from "../course/slides.ts";
import { EngineStatus } from "../engine/status.tsx";
import type { SetCatalogue } from "../engine/wire.ts";
import { deckOfSlides } from "../projector/deck.ts";
import { kept } from "../storage/kept.ts";
import { StorageNews } from "../storage/news.tsx";
import { Action } from "../ui/buttons.tsx";
import { useCell, useOnce } from "../ui/cell.ts";
import { useKit, WithKit } from "../ui/kit.tsx";
import { noteWork, workOn } from "./her-sets.ts";
import { stepsOf } from "./mistakes.ts";
import type { Loaded } from "./questions.ts";
import type { TaskSet } from "./set.ts";
import { Steps } from "./steps.tsx";
import { afterSkip, afterTry, nextOpen } from "./work.ts";

export type Arrival = Loaded | "coming" | "changed";

interface Props {
  set: TaskSet;
  catalogue: SetCatalogue;
  index: number;
  arrival: Arrival;
  number: number;
  /** Without a task, her code. */
  open(index?: number): void;
}

/** One task of a set, and below it the others. Give each task its own `key`. */
export function SetTaskView({ set, catalogue, index, arrival, number, open }: Props) {
  const { say, engine } = useKit();
  const { failed } = useCell(engine.status);
  const task = set.tasks[index];
  const reached = useOnce(() => workOn(set)[index].step ?? 0);
  const place = say("set-task", { number: index + 1, all: set.tasks.length });
  const goOn = () => open(nextOpen(workOn(set), index));

  function leaveOut() {
    noteWork(set, index, afterSkip);
    goOn();
  }
  const skip = <Action word="skip" icon="next" onClick={leaveOut} />;

  function note({ question }: Loaded, attempt: Attempt) {
    noteWork(set, index, (before) => afterTry(before, question, attempt));
    const stage = catalogue.paths
      .flatMap(({ stages }) => stages)
      .find(({ name }) => "name" in task && name === task.name);
    if (!stage) return;
    noteAttempt({ kind: task.kind, stage: stage.name }, attempt);
    if (attempt.solved) giveStar(stage.name);
  }

  return (
    <>
      {typeof arrival === "string" ? (
        <Finish heading={place}>
          <p role="status">{say(arrival === "coming" && failed ? "set-stuck" : `set-${arrival}`)}</p>
          {arrival === "coming" && <EngineStatus />}
          <div class="k-buttons k-ways-on">{skip}</div>
        </Finish>
      ) : (
        <WithKit names={catalogue.card_names} fixed={arrival.kind.fixed_faces}>
          <Exercise
            question={stepsOf(arrival.question)[reached] ?? arrival.question}
            title={place}
            class={arrival.signs ? "k-set-task k-signs" : "k-set-task"}
            head={
              <>
                <p class="k-heading">
                  <small>{place}</small> {arrival.title}
                </p>
                {arrival.text && <p>{arrival.text}</p>}
              </>
            }
            intro={arrival.text}
            skip={skip}
            onward={<Action word="go-on" icon="play" main onClick={goOn} />}
            makeDeck={() => {
              // It shows the answer. Its button is hidden, but ?projector opens it too.
              noteWork(set, index, (before) => (before.end === "solved" ? before : { ...before, helped: true }));
              return deckOfSlides(set.title, task.kind.split("/")[0], questionSlides(arrival.question));
            }}
            onChange={(attempt) => note(arrival, attempt)}
          />
        </WithKit>
      )}
      <div class="karteln k-set-strip">
        <div class="k-set-hers">
          <ChildButton />
          <strong>{say("set-number", { number })}</strong>
        </div>
        <Steps work={workOn(set)} current={index} open={open} />
        <StorageNews of={kept.sets} />
      </div>
    </>
  );
}
