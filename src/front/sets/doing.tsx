import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { SetCatalogue } from "../engine/wire.ts";
import { Action } from "../ui/buttons.tsx";
import { useCell, useOnce } from "../ui/cell.ts";
import { useKit } from "../ui/kit.tsx";
import { reveal } from "../ui/reveal.ts";
import { HIGHEST_NUMBER } from "./code.ts";
import { giveNumber, useHerSets, workOn } from "./her-sets.ts";
import { NumberPad } from "./number-pad.tsx";
import { heldQuestion, loadQuestion, needsEngine } from "./questions.ts";
import { Result } from "./result.tsx";
import { OtherChild, Screen } from "./screen.tsx";
import { setId, type TaskSet } from "./set.ts";
import { type Arrival, SetTaskView } from "./task.tsx";
import { nextOpen } from "./work.ts";

/** A task by its index, the number pad, or her code. */
type View = number | "number" | "code";

/** What the page holds is there at once. The engine starts only if a task needs it, and while she is still at the others. */
function useArrivals({ tasks }: TaskSet, catalogue: SetCatalogue) {
  const { engine } = useKit();
  const [arrivals, setArrivals] = useState(() =>
    tasks.map((task): Arrival => (needsEngine(task) ? "coming" : (heldQuestion(task, catalogue) ?? "changed"))),
  );
  useEffect(() => {
    for (const [index, task] of tasks.entries()) {
      if (!needsEngine(task)) continue;
      loadQuestion(task, catalogue, engine).then((loaded) =>
        setArrivals((before) => before.map((old, each) => (each === index ? (loaded ?? "changed") : old))),
      );
    }
  }, []);
  return arrivals;
}

/** On a phone she has scrolled down to the button that led here. */
function revealScreen() {
  const screen = document.querySelector("[data-app=set] .k-layout");
  reveal(screen, screen && screen.getBoundingClientRect().top < 0 ? "start" : "nearest");
}

/** One child's way through one set: whose turn it is, her number, the tasks, and her code. */
export function Doing({ set, catalogue }: { set: TaskSet; catalogue: SetCatalogue }) {
  const { say, view: inHistory } = useKit();
  const view = useOnce(() => inHistory<{ at: View }>(`set ${setId(set)}`));
  const at = useCell(view)?.at;
  const { number } = useHerSets();
  const arrivals = useArrivals(set, catalogue);
  const work = workOn(set);
  const show = (next: View = "code") => view.set({ at: next });
  const goOn = () => show(nextOpen(work));
  useLayoutEffect(revealScreen, [at, number]);

  if (at === undefined) {
    return (
      <Screen key="who" name="who" title={set.title} heading={say("set-who")} number={number}>
        <div class="k-buttons k-set-ways">
          <Action word="set-me" icon="tick" main onClick={goOn} />
          <OtherChild />
          {number && <Action word="set-change-number" onClick={() => show("number")} />}
        </div>
      </Screen>
    );
  }
  if (at === "number" || !number) {
    const take = (given: number) => {
      giveNumber(given);
      goOn();
    };
    return (
      <Screen key="number" name="number" heading={say("set-ask-number")} number={number}>
        <NumberPad label={say("set-ask-number")} highest={HIGHEST_NUMBER} onDone={take} />
        <div class="k-buttons k-set-ways">
          <OtherChild />
          {number && <Action word="back" icon="back" onClick={goOn} />}
        </div>
      </Screen>
    );
  }
  const index = at === "code" ? nextOpen(work) : at;
  if (index === undefined) {
    return <Result set={set} number={number} work={work} open={show} changeNumber={() => show("number")} />;
  }
  return (
    <SetTaskView
      key={index}
      set={set}
      catalogue={catalogue}
      index={index}
      arrival={arrivals[index]}
      number={number}
      open={show}
    />
  );
}
