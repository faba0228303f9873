import type { ComponentChildren, ComponentType } from "preact";
import { drawForEachChild } from "../children/change-over.ts";
import { Again } from "../course/again.tsx";
import { JourneyMap } from "../course/map/map.tsx";
import { Path } from "../course/path.tsx";
import { TryIt } from "../course/stage.tsx";
import { Trainer } from "../course/trainer.tsx";
import { unpack } from "../engine/unpack.ts";
import type { Story } from "../engine/wire.ts";
import { FirstGame } from "../play/first-game.tsx";
import { changeAddressSoon } from "../storage/visit.ts";
import { type Cell, cell } from "../ui/cell.ts";
import { mount } from "../ui/mount.tsx";
import { reveal } from "../ui/reveal.ts";
import { ExampleInBook } from "../walkthrough/in-book.tsx";
import type { Traits } from "../widget.tsx";
import { bookHost } from "./host.ts";
import { PlayPage } from "./play-page.tsx";
import { WayIn } from "./way-in.tsx";

type Apps = Record<string, ComponentType<{ state: never }>>;

/** Further widgets. The `shared` ones are the whole device's, and keep their state when the child changes. */
export type Tools = { forEachChild?: Apps; shared?: Apps };

/** The widgets that only the book has. A directive leaves each one's name and state on the page. */
const APPS: Apps = {
  wayIn: WayIn,
  firstGame: FirstGame,
  map: JourneyMap,
  again: Again,
  path: Path,
  stage: TryIt,
  trainer: Trainer,
};

const jsonIn = (script: Element | null) => JSON.parse(script?.textContent ?? "{}");

/** Draws it beside its transcript. */
function mountIn(holder: HTMLElement, words: Record<string, string>, widget: ComponentChildren, isShared = false) {
  const element = holder.insertBefore(document.createElement("div"), holder.firstChild);
  holder.classList.add("mounted");
  const host = bookHost(words);
  if (isShared) return void mount(host, widget, element);
  drawForEachChild(() => {
    host.engine.forget();
    return mount(host, widget, element);
  });
}

export function mountWidgets({ forEachChild, shared = {} }: Tools) {
  const states: Record<string, Traits> = jsonIn(document.getElementById("widget-state"));
  for (const [index, holder] of document.querySelectorAll<HTMLElement>(".karteln-widget[data-model]").entries()) {
    mountModel(holder, states[holder.dataset.model ?? ""], index);
  }
  const words = jsonIn(document.getElementById("app-words"));
  for (const holder of document.querySelectorAll<HTMLElement>("[data-app]")) {
    const name = holder.dataset.app ?? "";
    const App = { ...APPS, ...forEachChild, ...shared }[name];
    mountIn(holder, words, <App state={unpack<never>(jsonIn(holder.querySelector("script")))} />, name in shared);
  }
}

/** A widget that a cell has made, from the traits that the build embedded. */
function mountModel(holder: HTMLElement, traits: Traits, index: number) {
  if (traits._form) return mountIn(holder, traits._words, <PlayPage form={unpack(traits._form)} />);
  const story = unpack<Story>(traits._story);
  const step = cell(traits.step);
  const isLinked = index === 0 && linkSteps(holder, step, story.steps.length);
  const names = { matchName: `match ${index}`, seatName: `seat${index || ""}` };
  const example = (
    <ExampleInBook
      story={story}
      record={traits._record}
      faces={traits.faces}
      step={step}
      seat={traits.seat}
      {...names}
    />
  );
  mountIn(holder, traits._words, example);
  if (isLinked) reveal(holder);
  if (index === 0) lendArrowKeys(holder);
}

/** An address that ends in #step-3 opens at that step, and the address follows the reader. Tells whether it has one. */
function linkSteps(holder: HTMLElement, step: Cell<number>, steps: number) {
  function follow() {
    const linked = Number(/^#step-(\d+)$/.exec(location.hash)?.[1]);
    if (linked < steps) step.set(linked);
    return linked < steps;
  }
  const isLinked = follow();
  let shown = step.get();
  addEventListener("hashchange", () => follow() && reveal(holder));
  step.subscribe(() => {
    if (step.get() !== shown) changeAddressSoon(`#step-${step.get()}`);
    shown = step.get();
  });
  return isLinked;
}

/** The arrow keys step through a deal that is on screen, even before anything has the focus. */
function lendArrowKeys(holder: HTMLElement) {
  document.addEventListener("keydown", (event) => {
    const { top, bottom } = holder.getBoundingClientRect();
    if (event.target === document.body && /^Arrow(Left|Right)$/.test(event.key) && top < innerHeight && bottom > 0) {
      holder.querySelector(".karteln")?.dispatchEvent(new KeyboardEvent("keydown", event));
    }
  });
}
