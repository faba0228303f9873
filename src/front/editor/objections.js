import { action } from "../ui/buttons.js";
import { button, h } from "../ui/dom.js";
import { settingOf } from "./draft.js";

/** @import {Conflict, Desk, Objection, Parts} from "./types.js" */

/**
 * Why a move cannot be made, and a button for each house rule that would allow it.
 * @param {Desk} desk
 * @param {Objection} objection
 * @param {() => void} tryAgain
 */
export function drawObjection({ kit, draft, save }, { text, rule, remedies }, tryAgain) {
  const offers = remedies.map(({ key, value = false, question, answer }) => {
    function adopt() {
      draft.tables[draft.game].rules[key] = value;
      save();
      tryAgain();
    }
    const said = h("p", {}, h("b", {}, question), " ", answer);
    return h("div", { class: "own-remedy" }, said, action(kit, "play-by-rule", adopt));
  });
  return [
    h("p", {}, text),
    rule && kit.link(`${draft.game}/rules.html#${rule}`, "rule"),
    offers.length > 0 && h("p", {}, kit.say("would-allow")),
    ...offers,
  ];
}

/**
 * The way out where a card is refused only because it was dealt to the wrong hand.
 * @param {Desk} desk
 */
export function drawRedeal({ kit, go }) {
  const change = action(kit, "change-cards", () => go("cards"));
  return h("div", { class: "own-remedy" }, h("p", {}, kit.say("dealt-otherwise")), change);
}

/**
 * A change to the table or the cards has made a recorded move impossible. Nothing is dropped unless the reader says so.
 * @param {Desk} desk
 * @param {Conflict} conflict
 * @returns {Parts}
 */
export function conflictStage(desk, { heading, objection, keep, drop, refit }) {
  const { kit, draft } = desk;
  const goOn = () => desk.go(draft.stage);

  function restore() {
    Object.assign(draft, structuredClone(draft.sound));
    goOn();
  }
  function dropMoves() {
    draft.steps.length = keep + 1;
    draft.step = keep;
    draft.sound = settingOf(draft);
    goOn();
  }
  async function refitMoves() {
    const { changes } = await desk.ask(() => ({ action: "refit" }));
    // The moves now belong to these cards, and the next change is measured from here.
    if (changes) draft.sound = settingOf(draft);
    draft.step = keep + 1;
    goOn();
  }
  const ways = h(
    "div",
    { class: "k-buttons" },
    refit && action(kit, "refit", refitMoves, true),
    draft.sound && action(kit, "restore", restore, !refit),
    action(kit, "change-cards", () => desk.go("cards")),
    button({ class: "k-button", "data-action": "drop" }, dropMoves, drop),
  );
  const why = [h("p", { class: "k-error", role: "alert" }, heading), ...drawObjection(desk, objection, goOn)];
  return {
    stage: [
      h("div", { class: "own-sheet" }, ...why, refit && h("p", {}, refit), h("p", {}, kit.say("nothing-lost")), ways),
    ],
  };
}
