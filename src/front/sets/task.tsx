import type { Attempt } from "../course/attempt.ts";
import { Exercise } from "../course/exercise.tsx";
import { Finish } from "../course/finish.tsx";
import { noteAttempt } from "../course/missed.ts";
import { giveStar } from "../course/progress.ts";
import { useHerName } from "../course/reader.ts";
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

/** One task of a set. Give each task its own `key`. */
export function SetTaskView({ arrival, ...props }: Props) {
  if (typeof arrival === "string") return <Awaited why={arrival} {...props} />;
  return (
    <WithKit names={props.catalogue.card_names} fixed={arrival.kind.fixed_faces}>
      <Asked loaded={arrival} {...props} />
    </WithKit>
  );
}

type Place = Omit<Props, "arrival">;

function useWays({ set, index, number, open }: Place) {
  const { say } = useKit();
  const goOn = () => open(nextOpen(workOn(set), index));
  function leaveOut() {
    noteWork(set, index, afterSkip);
    goOn();
  }
  return {
    title: say("set-task", { number: index + 1, all: set.tasks.length }),
    goOn,
    skip: <Action word="skip" icon="next" onClick={leaveOut} />,
    others: (
      <div class="k-set-strip">
        <strong>{say("set-number", { number })}</strong>
        <Steps work={workOn(set)} current={index} open={open} />
      </div>
    ),
  };
}

function Awaited({ why, ...place }: Place & { why: "coming" | "changed" }) {
  const { say, engine } = useKit();
  const { failed } = useCell(engine.status);
  const { title, skip, others } = useWays(place);
  return (
    <Finish heading={title}>
      <p role="status">{say(why === "coming" && failed ? "set-stuck" : `set-${why}`)}</p>
      {why === "coming" && <EngineStatus />}
      <div class="k-buttons k-ways-on">{skip}</div>
      {others}
    </Finish>
  );
}

function Asked({ loaded, ...place }: Place & { loaded: Loaded }) {
  const { set, catalogue, index } = place;
  const { title, goOn, skip, others } = useWays(place);
  const task = set.tasks[index];
  const asHers = useHerName();
  // Named here, so that the exercise has no need to copy it, and her answers are the very ones in it.
  const root = useOnce(() => asHers(loaded.question));
  const reached = useOnce(() => stepsOf(root)[workOn(set)[index].step ?? 0] ?? root);

  function note(attempt: Attempt) {
    noteWork(set, index, (before) => afterTry(before, root, attempt));
    const stages = catalogue.paths.flatMap((path) => path.stages);
    if (task.from !== "book" || !stages.some(({ name }) => name === task.name)) return;
    noteAttempt({ kind: task.kind, stage: task.name }, attempt);
    if (attempt.solved) giveStar(task.name);
  }

  /** It shows the answer. Its button is hidden, but ?projector opens it too. */
  function makeDeck() {
    noteWork(set, index, (before) => (before.end === "solved" ? before : { ...before, helped: true }));
    return deckOfSlides(set.title, task.kind.split("/")[0], questionSlides(root));
  }

  const marks = (
    <span class="k-tally" role="img" aria-label={title} translate={false}>
      {`${index + 1} / ${set.tasks.length}`}
    </span>
  );
  return (
    <Exercise
      question={reached}
      title={title}
      data-number={index + 1}
      head={<p class="k-heading">{loaded.title}</p>}
      around={{ marks, menu: others }}
      news={<StorageNews of={kept.sets} />}
      intro={loaded.text}
      skip={skip}
      onward={<Action word="go-on" icon="play" main onClick={goOn} />}
      makeDeck={makeDeck}
      onChange={note}
    />
  );
}
