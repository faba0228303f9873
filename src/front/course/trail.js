import { h, icon } from "../ui/dom.js";

/** @import {Kit} from "../ui/types.js" */

export function drawStar() {
  const star = icon("M12 2l3.1 6.4 6.9 1-5 5 1.2 7-6.2-3.3-6.2 3.3L7 14.4 2 9.4l6.9-1z");
  star.classList.add("k-star");
  return star;
}

/**
 * @param {Kit} kit
 * @param {number} stars
 * @param {number} all
 */
export function drawTally(kit, stars, all) {
  return h("span", { class: "k-tally" }, drawStar(), kit.say("stars", { stars, all }));
}

/**
 * A path as stepping stones, each a link to its stage.
 * @param {Kit} kit
 * @param {{href: string, title: string, done: boolean, current?: boolean}[]} stones
 */
export function drawTrail(kit, stones) {
  const links = stones.map(({ href, title, done, current }, index) => {
    const label = kit.say(done ? "stone-done" : "stone", { number: index + 1, title });
    const attributes = { href, title, "aria-label": label, "aria-current": current && "step", "data-done": done };
    return h("li", {}, h("a", attributes, done ? drawStar() : String(index + 1)));
  });
  return h("ol", { class: "k-trail" }, ...links);
}
