import { action } from "../ui/buttons.js";
import { button, fill, h } from "../ui/dom.js";
import { finishView } from "./finish.js";
import { readProgress } from "./progress.js";
import { courseKit, showStage } from "./stage.js";
import { drawTally, drawTrail } from "./trail.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {Host} from "../ui/types.js" */
/** @import {Path} from "./types.js" */

const FINISH = "finish";

/**
 * A path's page. The address names the stage on show.
 * @param {Host} host
 * @param {Path} path
 */
export function showPath(host, path) {
  const kit = courseKit(host, path);
  const { stages } = path;
  const names = [...stages.map(({ name }) => name), FINISH];
  const map = h("nav", { class: "karteln k-map", "aria-label": kit.say("stages") });
  let current = -1;

  function stillOpen() {
    const { stars } = readProgress();
    return stages.filter(({ name }) => !stars.includes(`${path.name}/${name}`));
  }

  /** The first of the following paths that still has open stages. */
  function nextPath() {
    const { stars } = readProgress();
    return path.following?.find((other) => other.stages.some((stage) => !stars.includes(stage)));
  }

  function drawMap() {
    const open = stillOpen();
    const stones = stages.map((stage, index) => ({
      href: `#${stage.name}`,
      title: stage.title,
      done: !open.includes(stage),
      current: index === current,
    }));
    const certificate = open.length === 0 && h("a", { href: `#${FINISH}` }, kit.say("to-certificate"));
    const tally = drawTally(kit, stages.length - open.length, stages.length);
    fill(map, h("p", {}, tally, certificate), drawTrail(kit, stones));
  }

  /** @type {(word: string, index: number) => HTMLElement} */
  const link = (word, index) =>
    button(
      { class: "k-button", "data-action": word, "aria-disabled": index < 0 && "true" },
      () => index >= 0 && go(index),
      kit.say(word),
    );

  /** @param {Child} staying The button that keeps the reader on this path. */
  function drawWaysOn(staying) {
    const next = nextPath();
    const links = (next ? [next] : path.onward).map(({ page, label }, index) =>
      h("a", { class: index === 0 ? "k-button k-main" : "k-button", href: page }, label),
    );
    return h("div", { class: "k-buttons" }, ...links, staying);
  }

  function showFinish() {
    const [missing] = stillOpen();
    const ways = drawWaysOn(missing && link("to-missing", stages.indexOf(missing)));
    const feat = kit.say("certificate-path", { stages: stages.length, path: path.title });
    const [heading, text] = missing ? ["path-end", "path-end-text"] : ["path-done", "path-done-text"];
    host.show(
      finishView(kit, kit.say(heading), [ways, h("p", {}, kit.say(text))], !missing && { feat, fan: path.fan }),
    );
  }

  /** Goes to the next stage, unless the reader already knows enough for a game and may choose. */
  function goOn() {
    const next = current + 1;
    const isFirstGameOpen = nextPath() === path.following?.[0];
    if (`${path.name}/${names[next]}` !== path.fork || !isFirstGameOpen) return go(next);
    const content = [h("p", {}, kit.say("fork-text")), drawWaysOn(link("stay-on-path", next))];
    host.show(finishView(kit, kit.say("fork"), content, false));
  }

  function onwardWord() {
    if (current < stages.length - 1) return "next-stage";
    return stillOpen().length > 0 ? "last-to-end" : "last-to-certificate";
  }

  /** @param {number} index */
  function go(index) {
    if (current >= 0) history.replaceState(history.state, "", `#${names[index]}`);
    current = index;
    drawMap();
    if (index === stages.length) return showFinish();
    showStage(host, kit, path, stages[index], {
      label: kit.say("stage", { number: index + 1, all: stages.length }),
      back: link("back", index - 1),
      skip: action(kit, "skip", goOn),
      onward: () => button({ class: "k-button k-main", "data-action": "next-stage" }, goOn, kit.say(onwardWord())),
      onStar: drawMap,
      leaveProjector: (stage) => go(stages.indexOf(stage)),
    });
  }

  const inAddress = () => names.indexOf(location.hash.slice(1));
  addEventListener("hashchange", () => inAddress() >= 0 && go(inAddress()));
  go(inAddress() >= 0 ? inAddress() : names.indexOf(stillOpen()[0]?.name ?? FINISH));
  host.element.after(map);
}

/**
 * A stage in a chapter, right after its idea.
 * @param {Host} host
 * @param {Path} path With that one stage.
 */
export function showTryIt(host, path) {
  const kit = courseKit(host, path);
  const [stage] = path.stages;
  const onward = () => kit.link(`course/${path.name}.html#${stage.name}`, "to-path");
  showStage(host, kit, path, stage, { label: kit.say("try-it"), inChapter: true, onward });
}
