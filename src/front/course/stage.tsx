import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { EngineStatus, engineCanRun } from "../engine/status.tsx";
import type { PathPage, Question, Stage } from "../engine/wire.ts";
import { deckOfSlides } from "../projector/deck.ts";
import { kept } from "../storage/kept.ts";
import { StorageNews } from "../storage/news.tsx";
import { Action, Icon } from "../ui/buttons.tsx";
import { newSeed, useKit, WithKit } from "../ui/kit.tsx";
import { Exercise } from "./exercise.tsx";
import { noteAttempt } from "./missed.ts";
import { giveStar } from "./progress.ts";
import { useHerName } from "./reader.ts";
import { questionSlides } from "./slides.ts";
import type { Surroundings } from "./surround.tsx";
import { Stars } from "./trail.tsx";

interface Props {
  path: PathPage;
  stage: Stage;
  /** On a path's page. A chapter has none, and has said what the stage's own text would. */
  around?: Surroundings;
  back?: ComponentChildren;
  skip?: ComponentChildren;
  onward: ComponentChildren;
  leaveProjector?(stage: Stage): void;
}

/** A stage, and on request fresh questions like it. */
export function StageView({ path, stage, around, back, skip, onward, leaveProjector }: Props) {
  const { say, engine } = useKit();
  const asHers = useHerName();
  const name = `${path.name}/${stage.name}`;
  const [fresh, setFresh] = useState<{ seed: number; question: Question }>();
  const [isAsking, setAsking] = useState(false);

  async function askForMore() {
    setAsking(true);
    const seed = newSeed();
    const { value } = await engine.ask("course/question", { kind: stage.kind, seed });
    setAsking(false);
    if (value) setFresh({ seed, question: value });
  }

  function makeDeck() {
    if (fresh) return deckOfSlides(path.title, path.name, questionSlides(asHers(fresh.question)));
    const slides = path.stages.flatMap((of) =>
      questionSlides(asHers(of.question), of.text).map((slide) => ({ ...slide, of })),
    );
    const first = slides.findIndex(({ of }) => of === stage);
    return {
      ...deckOfSlides(path.title, path.name, slides, first),
      leave: (index: number) => leaveProjector?.(slides[index].of),
    };
  }

  const head = (
    <p class="k-heading">
      {!around && <Stars of={[name]} />}
      {(fresh || !around) && <small>{say(fresh ? "more" : "try-it")}</small>} {stage.title}
    </p>
  );
  return (
    <Exercise
      key={fresh?.seed}
      question={fresh?.question ?? stage.question}
      title={stage.title}
      head={head}
      around={around}
      intro={fresh || !around ? undefined : stage.text}
      back={back}
      skip={skip}
      onward={
        <>
          {onward}
          {engineCanRun() && <Action word="more" icon="plus" off={isAsking} onClick={askForMore} />}
        </>
      }
      news={
        <>
          {isAsking && <EngineStatus />}
          <StorageNews of={kept.progress} />
        </>
      }
      makeDeck={makeDeck}
      onChange={(attempt) => {
        noteAttempt({ kind: stage.kind, stage: name }, attempt);
        if (attempt.solved && !fresh) giveStar(name);
      }}
    />
  );
}

/** A stage in a chapter, right after its idea. The path has that one stage. */
export function TryIt({ state: path }: { state: PathPage }) {
  const { say, book } = useKit();
  const [stage] = path.stages;
  const onward = (
    <a class="k-button k-main" href={`${book}course/${path.name}.html#${stage.name}`}>
      <span>{say("to-path")}</span>
      <Icon name="play" />
    </a>
  );
  return (
    <WithKit names={path.card_names} fixed={path.fixed_faces}>
      <StageView path={path} stage={stage} onward={onward} />
    </WithKit>
  );
}
