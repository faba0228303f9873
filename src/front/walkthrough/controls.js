import { ICONS } from "../ui/buttons.js";
import { button, h, icon } from "../ui/dom.js";

/** @import {Kit, Story} from "../ui/types.js" */

/**
 * First, back, the slider, next and last.
 * @param {Kit} kit
 * @param {number} last
 * @param {(step: number) => void} go
 */
export function makeControls(kit, last, go) {
  let current = 0;
  const targets = { first: () => 0, back: () => current - 1, next: () => current + 1, last: () => last };
  const [toFirst, back, next, toLast] = /** @type {const} */ (["first", "back", "next", "last"]).map((name) =>
    button(
      { class: `k-step k-${name}`, "aria-label": kit.say(name), title: kit.say(name) },
      () => go(targets[name]()),
      name === "next" && h("span", {}, kit.say(name)),
      icon(ICONS[name]),
    ),
  );
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": kit.say("slider") });
  slider.addEventListener("input", () => go(slider.valueAsNumber));

  const element = h("div", { class: "k-controls" }, toFirst, back, slider, next, toLast);

  return {
    element,
    next,
    /** @param {number} step */
    update(step) {
      current = step;
      element.toggleAttribute("data-at-start", step === 0);
      slider.valueAsNumber = step;
      slider.setAttribute("aria-valuetext", kit.say("position", { step, last }));
      // A button that is really disabled would drop the keyboard's focus.
      for (const control of [toFirst, back]) control.setAttribute("aria-disabled", String(step === 0));
      for (const control of [next, toLast]) control.setAttribute("aria-disabled", String(step === last));
    },
  };
}

/**
 * A move that is still to come would give away a hidden hand,
 * or the answer to "What would you do?".
 * @param {Story} story
 * @param {number} target
 * @param {number} step The reader's.
 * @param {number | null} seat Whose eyes the reader has.
 */
function isSecret(story, target, step, seat) {
  return target > step && (seat !== null || Boolean(story.steps[target - 1].pause));
}

/**
 * @param {Kit} kit
 * @param {Story} story
 * @param {(step: number) => void} go
 */
export function makeMoveList(kit, story, go) {
  const moves = story.steps.map((_, number) => button({}, () => go(number)));
  // Where most moves have a comment, marking them would say nothing.
  const commented = moves.filter((_, number) => story.steps[number].commentary);
  if (commented.length <= moves.length / 2) for (const move of commented) move.title = kit.say("commented");
  const list = h("ol", { start: 0 }, ...moves.map((move) => h("li", {}, move)));
  const element = h("details", { class: "k-moves" }, h("summary", {}, kit.say("moves")), list);
  let current = 0;
  /** @type {boolean[]} */
  const secrets = [];
  function showCurrent() {
    // scrollIntoView would move the page too.
    if (element.open) list.scrollTop = moves[current].offsetTop - list.clientHeight / 2;
  }
  element.addEventListener("toggle", showCurrent);
  return {
    element,
    /**
     * @param {number} step
     * @param {number | null} seat
     */
    update(step, seat) {
      moves.forEach((move, number) => {
        const secret = isSecret(story, number, step, seat);
        if (secret === secrets[number]) return;
        secrets[number] = secret;
        const { label, mover = 0 } = story.steps[number];
        move.textContent = secret ? kit.say("unseen-move", { name: story.players[mover] }) : label;
      });
      moves[current].setAttribute("aria-current", "false");
      moves[step].setAttribute("aria-current", "true");
      current = step;
      showCurrent();
    },
  };
}
