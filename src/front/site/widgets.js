import { h } from "../ui/dom.js";
import widget from "../widget.js";
import { bookModel } from "./models.js";
import { sharedBetweenTabs } from "./storage.js";
import { BEFORE_SWITCH, takeOver } from "./switch.js";

/** @import {Model, State} from "../ui/types.js" */

/** Mounts each widget of the page beside its transcript, from the state that the build embedded. */
export function mountWidgets() {
  takeOver();
  const states = JSON.parse(document.getElementById("widget-state")?.textContent ?? "{}");
  return [...document.querySelectorAll(".karteln-widget[data-model]")].map((host, index) => {
    const state = states[host.getAttribute("data-model") ?? ""];
    const keeper = matchKeeper(state, index);
    const model = bookModel({ ...state, _saved: keeper.read() });
    model.on("change:_saved", () => keeper.write(model.get("_saved")));
    const el = h("div");
    host.prepend(el);
    widget.render({ model, el });
    host.classList.add("mounted");
    if (index === 0) {
      linkSteps(model, host);
      lendArrowKeys(el);
    }
    return model;
  });
}

/**
 * A Play page keeps its match for good. A game from an example lasts through a reload, but a new visit
 * starts at the example again.
 * @param {State} state
 * @param {number} index
 * @returns {{read: () => object | null, write: (saved: unknown) => void}}
 */
function matchKeeper({ _form }, index) {
  if (_form) {
    return sharedBetweenTabs(`karteln.match.${_form.game}`);
  }
  const key = `match ${index}`;
  return {
    read: () => history.state?.[key],
    write: (saved) => history.replaceState({ ...history.state, [key]: saved }, ""),
  };
}

/**
 * An address that ends in #step-3 opens at that step, and the address follows the reader.
 * @param {Model} model
 * @param {Element} host
 */
function linkSteps(model, host) {
  function follow() {
    const step = /^#step-(\d+)$/.exec(location.hash)?.[1];
    if (!step || !host.querySelector(`#step-${step}`)) return;
    model.set("step", Number(step));
    host.scrollIntoView({ block: "nearest" });
  }
  follow();
  addEventListener("hashchange", follow);
  let timer = 0;
  function noteStep() {
    if (timer) history.replaceState(history.state, "", `#step-${model.get("step")}`);
    timer = 0;
  }
  addEventListener(BEFORE_SWITCH, noteStep);
  model.on("change:step", () => {
    // Safari throws when the address changes too often, as it would under the slider.
    clearTimeout(timer);
    timer = setTimeout(noteStep, 350);
  });
}

/**
 * The arrow keys step through a deal that is on screen, even before anything has the focus.
 * @param {HTMLElement} el
 */
function lendArrowKeys(el) {
  document.addEventListener("keydown", (event) => {
    const { top, bottom } = el.getBoundingClientRect();
    if (event.target === document.body && /^Arrow(Left|Right)$/.test(event.key) && top < innerHeight && bottom > 0) {
      el.firstElementChild?.dispatchEvent(new KeyboardEvent("keydown", event));
    }
  });
}
