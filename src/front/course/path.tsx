import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { PathPage } from "../engine/wire.ts";
import { enter, note } from "../storage/visit.ts";
import { Action, Button } from "../ui/buttons.tsx";
import { useStateOf, useWindowEvent } from "../ui/cell.ts";
import { useKit, WithKit } from "../ui/kit.tsx";
import { Certificate, Finish } from "./finish.tsx";
import { useProgress } from "./progress.ts";
import { StageView } from "./stage.tsx";
import { Tally, Trail } from "./trail.tsx";

const FINISH = "finish";

/** A path's page. The address names the stage on show, so Back goes back a stage. */
export function Path({ state: path }: { state: PathPage }) {
  const { say } = useKit();
  const { stars } = useProgress();
  const { stages } = path;
  const names = [...stages.map(({ name }) => name), FINISH];
  const open = stages.filter(({ name }) => !stars.includes(`${path.name}/${name}`));
  const nextPath = path.following.find((other) => other.stages.some((stage) => !stars.includes(stage)));
  const inAddress = () => names.indexOf(location.hash.slice(1));
  const [current, setCurrent] = useState(() =>
    inAddress() < 0 ? names.indexOf(open[0]?.name ?? FINISH) : inAddress(),
  );
  const [isAtFork, setAtFork] = useStateOf<boolean>(current);
  const [opening] = useState(current);
  useWindowEvent("hashchange", () => {
    setAtFork(false);
    if (inAddress() >= 0 || !location.hash) setCurrent(location.hash ? inAddress() : opening);
  });

  function go(index: number) {
    if (index === current) return;
    // Stars move the first open stage on, so the entry that is left has to name its own.
    note({}, `#${names[current]}`);
    enter({}, `#${names[index]}`);
    setCurrent(index);
  }

  /** Goes to the next stage, unless the reader already knows enough for a game and may choose. */
  function goOn() {
    if (`${path.name}/${names[current + 1]}` === path.fork && nextPath === path.following[0]) setAtFork(true);
    else go(current + 1);
  }

  const waysOn = (staying: ComponentChildren) => (
    <div class="k-buttons">
      {(nextPath ? [nextPath] : path.onward).map(({ page, label }, index) => (
        <a key={page} class={index === 0 ? "k-button k-main" : "k-button"} href={page}>
          {label}
        </a>
      ))}
      {staying}
    </div>
  );

  function drawView() {
    const [missing] = open;
    if (isAtFork) {
      return (
        <Finish key="fork" heading={say("fork")}>
          <p>{say("fork-text")}</p>
          {waysOn(<Action word="stay-on-path" onClick={() => go(current + 1)} />)}
        </Finish>
      );
    }
    if (current === stages.length) {
      return (
        <Finish key={FINISH} heading={say(missing ? "path-end" : "path-done")}>
          {waysOn(missing && <Action word="to-missing" onClick={() => go(stages.indexOf(missing))} />)}
          <p>{say(missing ? "path-end-text" : "path-done-text")}</p>
          {!missing && (
            <Certificate feat={say("certificate-path", { stages: stages.length, path: path.title })} fan={path.fan} />
          )}
        </Finish>
      );
    }
    const lastWord = missing ? "last-to-end" : "last-to-certificate";
    return (
      <StageView
        key={current}
        path={path}
        stage={stages[current]}
        label={say("stage", { number: current + 1, all: stages.length })}
        back={<Action word="back" off={current === 0} onClick={() => go(current - 1)} />}
        skip={<Action word="skip" onClick={goOn} />}
        onward={
          <Button main data-action="next-stage" onClick={goOn}>
            {say(current < stages.length - 1 ? "next-stage" : lastWord)}
          </Button>
        }
        leaveProjector={(stage) => {
          note({}, stage === stages[current] ? undefined : `#${stage.name}`);
          setCurrent(stages.indexOf(stage));
        }}
      />
    );
  }

  const stones = stages.map((stage, index) => ({
    href: `#${stage.name}`,
    title: stage.title,
    done: !open.includes(stage),
    current: index === current,
  }));
  return (
    <WithKit names={path.card_names} fixed={path.fixed_faces}>
      {drawView()}
      <nav class="karteln k-map" aria-label={say("stages")}>
        <p>
          <Tally stars={stages.length - open.length} all={stages.length} />
          {open.length === 0 && <a href={`#${FINISH}`}>{say("to-certificate")}</a>}
        </p>
        <Trail stones={stones} />
      </nav>
    </WithKit>
  );
}
