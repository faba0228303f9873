import { ICONS } from "../ui/buttons.js";
import { button, fill, h, icon } from "../ui/dom.js";
import { checkbox } from "../ui/inputs.js";
import { commentOn, setComment } from "./draft.js";

/** @import {Desk, StepScreen} from "./types.js" */

/**
 * The comment on a step and its pause, and the list of all steps.
 * @param {Desk} desk
 * @param {(step: number) => void} go
 */
export function makeNotes(desk, go) {
  const { kit, draft } = desk;
  const language = desk.host.model.get("_lang") ?? "";
  let shown = 0;
  /** @type {string[]} */
  let labels = [];

  const [back, next] = /** @type {const} */ (["back", "next"]).map((name, index) => {
    const attributes = { class: "k-step", "data-action": name, "aria-label": kit.say(name), title: kit.say(name) };
    return button(attributes, () => go(shown + 2 * index - 1), icon(ICONS[name]));
  });
  const heading = h("strong");
  const comment = h("textarea", { rows: 3 });
  const caption = h("span");
  const pause = checkbox(kit.say("pause"), (checked) => {
    draft.steps[shown].pause = checked;
    changed();
  });
  const list = h("ol", { start: 0 });
  const fold = h("details", { class: "k-moves", open: true }, h("summary", {}, kit.say("moves-list")), list);
  comment.addEventListener("input", () => {
    setComment(draft.steps[shown], language, comment.value);
    changed();
  });

  function changed() {
    desk.save();
    list.children[shown].replaceWith(drawEntry(shown));
  }

  /** @param {number} number */
  function drawEntry(number) {
    const step = draft.steps[number];
    const text = commentOn(step, language);
    const attributes = { "data-step": number, "aria-current": String(number === shown) };
    const label = h("span", {}, labels[number], " ", step.pause && h("em", {}, kit.say("paused")));
    return h(
      "li",
      {},
      button(attributes, () => go(number), label, " ", text && h("small", {}, text)),
    );
  }

  return {
    elements: [
      h("div", { class: "own-stepper" }, back, heading, next),
      h("label", { class: "own-field" }, caption, comment),
      pause.element,
    ],
    list: fold,
    /** @param {StepScreen} screen */
    update(screen) {
      [shown, labels] = [screen.step, screen.labels];
      const step = draft.steps[shown];
      const position = h("span", { class: "k-position" }, `${shown} / ${labels.length - 1}`);
      fill(heading, position, " ", labels[shown]);
      fill(caption, kit.say(shown === 0 ? "comment-first" : "comment"));
      if (comment.value !== commentOn(step, language)) comment.value = commentOn(step, language);
      pause.input.checked = Boolean(step.pause);
      pause.element.style.visibility = shown === 0 ? "hidden" : "";
      back.ariaDisabled = String(shown === 0);
      next.ariaDisabled = String(shown === labels.length - 1);
      fill(list, ...labels.map((_, number) => drawEntry(number)));
      // scrollIntoView would move the page too.
      list.scrollTop = /** @type {HTMLElement} */ (list.children[shown]).offsetTop - list.clientHeight / 2;
    },
  };
}
