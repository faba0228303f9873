import { drawCall, offersWith, pickedAfter } from "../play/choosing.js";
import { fill, h } from "../ui/dom.js";

/** @import {Kit, Marks, Pause, Story} from "../ui/types.js" */

/**
 * The verdict on the last answer, and the next question.
 * @param {Kit} kit
 * @param {string} verdict
 * @param {Pause | undefined} pause
 * @param {(call: import("../play/types.js").Offer) => void} answer
 */
function drawPause(kit, verdict, pause, answer) {
  const calls = pause?.offers.filter(({ cards }) => cards.length === 0) ?? [];
  return [
    verdict && h("p", { class: "k-verdict" }, verdict),
    pause && h("p", { class: "k-advice" }, h("strong", {}, kit.say("pause.title")), " ", pause.prompt),
    calls.length > 0 && h("div", { class: "k-buttons" }, ...calls.map((call) => drawCall(call, false, answer))),
  ];
}

/**
 * "What would you do?" The reader may answer, or simply step on.
 * @param {Kit} kit
 * @param {Story} story
 * @param {(marks: Marks) => void} mark
 * @param {(step: number) => void} go
 */
export function makePause(kit, story, mark, go) {
  const element = h("div", { class: "k-pause", "aria-live": "polite" });
  /** @type {Pause | undefined} */
  let pause;
  let current = 0;
  /** @type {string[]} */
  let picked = [];
  let verdict = { step: -1, text: "" };

  /** @param {import("../play/types.js").Offer[]} chosen A wild card comes with all its names. */
  function answer(chosen) {
    const same = chosen.some(({ move }) => move === pause?.made);
    const text = kit.say(same ? "pause.same" : "pause.other", { name: story.players[chosen[0].seat] });
    verdict = { step: current + 1, text };
    go(current + 1);
  }

  return {
    element,
    /**
     * @param {number} step
     * @param {number | null} eyes
     */
    update(step, eyes) {
      const due = story.steps[step].pause;
      pause = due && (eyes ?? due.seat) === due.seat ? due : undefined;
      current = step;
      picked = [];
      if (verdict.step !== step) verdict = { step: -1, text: "" };
      fill(element, ...drawPause(kit, verdict.text, pause, (call) => answer([call])));
    },
    /**
     * The most that a step can show here.
     * @param {number} step
     */
    drawLongest(step) {
      const asked = story.steps[step - 1]?.pause;
      const text = asked ? kit.say("pause.other", { name: story.players[asked.seat] }) : "";
      return h("div", { class: "k-pause" }, ...drawPause(kit, text, story.steps[step].pause, () => {}));
    },
    /**
     * Whether the tap was part of an answer.
     * @param {string} card
     */
    takes(card) {
      if (!pause?.offers.some(({ cards }) => cards.includes(card))) return false;
      picked = pickedAfter(pause.offers, picked, card);
      mark({ picked });
      const chosen = picked.length > 0 ? offersWith(pause.offers, picked) : [];
      if (chosen.length > 0) answer(chosen);
      return true;
    },
  };
}
