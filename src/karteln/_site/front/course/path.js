import { button, fill, h } from "../../../widgets/front/dom.js";
import { finishView } from "./finish.js";
import { readProgress } from "./progress.js";
import { courseKit, showStage } from "./stage.js";
import { drawTally, drawTrail } from "./trail.js";

/** @import {Host} from "../../../widgets/front/types.js" */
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

  /** @type {(word: string, index: number, main?: boolean) => HTMLElement} */
  const link = (word, index, main = false) =>
    button(
      { class: main ? "k-button k-main" : "k-button", "data-action": word, "aria-disabled": index < 0 && "true" },
      () => index >= 0 && go(index),
      kit.say(word),
    );

  function showFinish() {
    const [missing] = stillOpen();
    const onward = h("a", { class: "k-button", href: path.onward.page }, path.onward.label);
    const buttons = h(
      "div",
      { class: "k-buttons" },
      missing && link("to-missing", stages.indexOf(missing), true),
      onward,
    );
    const feat = kit.say("certificate-path", { stages: stages.length, path: path.title });
    const [heading, text] = missing ? ["path-end", "path-end-text"] : ["path-done", "path-done-text"];
    host.show(
      finishView(kit, kit.say(heading), [h("p", {}, kit.say(text)), buttons], !missing && { feat, fan: path.fan }),
    );
  }

  /** @param {number} index */
  function go(index) {
    if (current >= 0) history.replaceState(history.state, "", `#${names[index]}`);
    current = index;
    drawMap();
    if (index === stages.length) return showFinish();
    showStage(host, kit, path, stages[index], {
      label: kit.say("stage", { number: index + 1, all: stages.length }),
      tools: () => [link("back", index - 1), link("skip", index + 1)],
      onward: () => link("next-stage", index + 1, true),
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
  showStage(host, kit, path, stage, { label: kit.say("try-it"), tools: () => [], onward });
}
