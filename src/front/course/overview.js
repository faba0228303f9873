import { action } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { makeKit } from "../ui/kit.js";
import { clearProgress, readProgress } from "./progress.js";
import { drawTally, drawTrail } from "./trail.js";

/**
 * @typedef {{name: string, title: string, fan: string[], stages: {name: string, title: string}[], words: string[]}} Outline
 */

/**
 * Every path with its stars, and the button that clears them for the next child.
 * @param {import("../ui/types.js").Host} host
 * @param {{paths: Outline[], route: string[]}} course `route` has every stage, as PATH/NAME.
 */
export function showOverview(host, { paths, route }) {
  const kit = makeKit(host.model, host.words);
  const list = h("div", { class: "k-paths" });
  const clearing = h("div", { class: "k-buttons k-clearing" });
  const cleared = h("p", { role: "status" });

  /** @param {Outline} path */
  function drawPath({ name, title, fan, stages, words }) {
    const progress = readProgress();
    const stones = stages.map((stage) => ({
      href: `${name}.html#${stage.name}`,
      title: stage.title,
      done: progress.stars.includes(`${name}/${stage.name}`),
    }));
    const stars = stones.filter(({ done }) => done).length + words.filter((word) => progress.words[word] > 0).length;
    const pictures = h("span", { class: "fan" }, ...fan.map((card) => h("img", { src: kit.art(card), alt: "" })));
    const tally = drawTally(kit, stars, stones.length + words.length);
    const link = h("a", { href: `${name}.html` }, pictures, h("span", {}, h("strong", {}, title), tally));
    return h("div", { class: "k-map", "data-path": name }, link, stones.length > 0 && drawTrail(kit, stones));
  }

  /** Leads to the first open stage after the latest star. */
  function drawStart() {
    const { stars } = readProgress();
    const latest = route.indexOf(stars[stars.length - 1]);
    const next = [...route.slice(latest + 1), ...route].find((stage) => !stars.includes(stage));
    if (!next) return false;
    const label = kit.say(stars.length > 0 ? "resume" : "start");
    return h("a", { class: "k-button k-main k-start", href: next.replace("/", ".html#") }, label);
  }

  const clear = action(kit, "clear", () => {
    const keep = action(kit, "clear-no", offerClearing);
    const sure = action(kit, "clear-yes", () => {
      clearProgress();
      draw();
      offerClearing();
      fill(cleared, kit.say("cleared"));
    });
    fill(cleared, kit.say("clear-sure"));
    fill(clearing, sure, keep);
    keep.focus();
  });

  function offerClearing() {
    fill(cleared);
    fill(clearing, clear);
    clear.focus();
  }

  const draw = () => fill(list, drawStart(), ...paths.map(drawPath));
  // Coming back from a path, a browser shows the page as it was left.
  addEventListener("pageshow", draw);
  host.model.on("change:faces", draw);
  draw();
  fill(clearing, clear);
  fill(host.element, h("div", { class: "karteln k-overview" }, list, cleared, clearing));
}
