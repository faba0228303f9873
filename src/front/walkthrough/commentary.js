import { h } from "../ui/dom.js";

/** @import {Frame, Kit, Story} from "../ui/types.js" */

/**
 * What has just happened, and why.
 * @param {Kit} kit
 * @param {Story} story
 * @param {number} step
 * @param {Frame} frame
 */
export function drawCommentary(kit, story, step, frame) {
  const last = story.steps.length - 1;
  const { commentary } = story.steps[step];
  const why = commentary && h("p", { class: "k-why" }, commentary);
  const tappable = frame.table.seats.find(({ hand }) => hand.some(({ mark }) => mark === "playable"));
  return [
    h("p", { class: "k-narration" }, h("span", { class: "k-position" }, `${step} / ${last}`), " ", frame.narration),
    why && frame.secret ? h("details", { class: "k-peek" }, h("summary", {}, kit.say("peek")), why) : why,
    step === 0 && tappable && h("p", { class: "k-hint" }, kit.say("tap-hint", { name: tappable.name })),
  ];
}

/**
 * @param {Kit} kit
 * @param {{scoring: string[], totals: string[][]}} story
 */
export function drawScoring(kit, story) {
  const heads = ["player", "points", "score"].map((key) => h("th", { scope: "col" }, kit.say(key)));
  const rows = story.totals.map(drawRow);
  return h(
    "div",
    { class: "k-scoring" },
    h("strong", {}, kit.say("scoring")),
    h("ul", {}, ...story.scoring.map((line) => h("li", {}, line))),
    h("table", {}, h("thead", {}, h("tr", {}, ...heads)), h("tbody", {}, ...rows)),
  );
}

/** @param {string[]} cells A heading, and then figures. */
export function drawRow([heading, ...figures]) {
  return h("tr", {}, h("th", { scope: "row" }, heading), ...figures.map((figure) => h("td", {}, figure)));
}
