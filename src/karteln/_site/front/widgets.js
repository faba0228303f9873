import { h } from "../../widgets/front/dom.js";
import walkthrough from "../../widgets/front/walkthrough.js";
import { standInModel } from "./model.js";

/** @import {Model} from "../../widgets/front/types.js" */

/** Mounts each widget of the page beside its transcript, from the state that the build embedded. */
export function mountWidgets() {
  const { edition, artUrl } = document.documentElement.dataset;
  const states = JSON.parse(document.getElementById("widget-state")?.textContent ?? "{}");
  return [...document.querySelectorAll(".karteln-widget")].map((host, index) => {
    const state = states[host.getAttribute("data-model") ?? ""];
    const model = standInModel({ ...state, _book: edition, _art_url: artUrl });
    const el = h("div");
    host.prepend(el);
    walkthrough.render({ model, el });
    host.classList.add("mounted");
    if (index === 0) {
      linkSteps(model, host);
      lendArrowKeys(el);
    }
    return model;
  });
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
  model.on("change:step", () => {
    // Safari throws when the address changes too often, as it would under the slider.
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", `#step-${model.get("step")}`), 350);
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
