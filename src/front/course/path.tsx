import { useState } from "preact/hooks";
import type { PathPage, Stop } from "../engine/wire.ts";
import { enter, note } from "../storage/visit.ts";
import { FacesSwitch } from "../table/faces-switch.tsx";
import { Action, Button, Icon, Way } from "../ui/buttons.tsx";
import { useStateOf, useWindowEvent } from "../ui/cell.ts";
import { useKit, WithKit } from "../ui/kit.tsx";
import { Certificate, Finish } from "./finish.tsx";
import { starsOf } from "./map/place.tsx";
import { useDueTasks } from "./missed.ts";
import { nextOf, stopWith } from "./next-stop.ts";
import { Onward } from "./onward.tsx";
import { useProgress } from "./progress.ts";
import { RunStrip } from "./run-strip.tsx";
import { StageView } from "./stage.tsx";
import { Stars } from "./trail.tsx";

const FINISH = "finish";

/** A path's page. The address names the stage on show, so Back goes back a stage. */
export function Path({ state: path }: { state: PathPage }) {
  const { say, book } = useKit();
  const { stars } = useProgress();
  const { stages, stops } = path;
  const due = useDueTasks(stops).length;
  const names = [...stages.map(({ name }) => name), FINISH];
  const stageStars = stages.map(({ name }) => `${path.name}/${name}`);
  const firstOpen = stageStars.findIndex((star) => !stars.includes(star));
  const isComplete = firstOpen < 0;
  const inAddress = () => names.indexOf(location.hash.slice(1));
  const [current, setCurrent] = useState(() =>
    inAddress() >= 0 ? inAddress() : isComplete ? stages.length : firstOpen,
  );
  const [isAtRunEnd, setAtRunEnd] = useStateOf<boolean>(current);
  const [opening] = useState(current);
  useWindowEvent("hashchange", () => {
    setAtRunEnd(false);
    if (inAddress() >= 0 || !location.hash) setCurrent(location.hash ? inAddress() : opening);
  });
  // The build sees to it that every stage is in a run.
  const run = stopWith(stops, stageStars[Math.min(current, stages.length - 1)]) as Stop;
  const runStars = starsOf(run);
  const isLast = current === stages.length - 1;

  function go(index: number) {
    setAtRunEnd(false);
    if (index === current) return;
    // Stars move the first open stage on, so the entry that is left has to name its own.
    note({}, `#${names[current]}`);
    enter({}, `#${names[index]}`);
    setCurrent(index);
  }

  const goOn = () => (stageStars[current] === runStars.at(-1) && !isLast ? setAtRunEnd(true) : go(current + 1));

  /** Of a run, or of the whole path. */
  function drawEnd(ofPath: boolean) {
    const missing = (ofPath ? stageStars : runStars).find((star) => !stars.includes(star));
    const heading = say(missing ? "stars-wait" : ofPath ? "path-done" : "run-done");
    // What she has just left out is not the way on.
    const next = nextOf(stops, [...stars, ...runStars]);
    return (
      <Finish key={ofPath ? FINISH : "run"} heading={heading}>
        <Onward
          from={ofPath && !missing ? "certificate" : run.place}
          marks={<Stars of={runStars} />}
          next={next}
          due={due}
        >
          {missing && <Action word="to-missing" icon="star" onClick={() => go(stageStars.indexOf(missing))} />}
          {ofPath && path.set_up && (
            <a class="k-button" data-action="real-cards" href={path.set_up}>
              {say("real-cards")}
            </a>
          )}
        </Onward>
        {ofPath && <p>{say(missing ? "path-end-text" : "path-done-text")}</p>}
        {ofPath && !missing && (
          <Certificate feat={say("certificate-path", { stages: stages.length, path: path.title })} fan={path.fan} />
        )}
      </Finish>
    );
  }

  const around = {
    marks: <Stars of={runStars} />,
    strip: (
      <RunStrip run={run} stages={runStars.map((star) => stages[stageStars.indexOf(star)])} current={stages[current]} />
    ),
    menu: (
      <>
        {!path.fixed_faces && <FacesSwitch spoken="german" />}
        <div class="k-buttons k-ways-out">
          {isComplete && <Way href={`#${FINISH}`} word="to-certificate" />}
          {path.set_up && <Way href={`${book}${path.name}/how-to-play.html`} word="how-to-play" />}
        </div>
      </>
    ),
  };

  const drawStage = () => (
    <StageView
      key={current}
      path={path}
      stage={stages[current]}
      around={around}
      back={<Action word="back" icon="back" off={current === 0} onClick={() => go(current - 1)} />}
      skip={<Action word="skip" icon="next" onClick={goOn} />}
      onward={
        <Button main data-action="next-stage" onClick={goOn}>
          <span>{say(isLast && isComplete ? "last-to-certificate" : "go-on")}</span>
          <Icon name="play" />
        </Button>
      }
      leaveProjector={(stage) => {
        note({}, stage === stages[current] ? undefined : `#${stage.name}`);
        setCurrent(stages.indexOf(stage));
      }}
    />
  );

  return (
    <WithKit names={path.card_names} fixed={path.fixed_faces}>
      {isAtRunEnd || current === stages.length ? drawEnd(!isAtRunEnd) : drawStage()}
    </WithKit>
  );
}
