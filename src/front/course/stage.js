import { unpack } from "../engine/unpack.js";
import { projectorButton } from "../projector/projector.js";
import { button, h } from "../ui/dom.js";
import { newSeed } from "../ui/host.js";
import { makeKit } from "../ui/kit.js";
import { exerciseView } from "./exercise.js";
import { giveStar, readProgress } from "./progress.js";
import { questionSlides } from "./slides.js";
import { drawStar } from "./trail.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {Host, Kit} from "../ui/types.js" */
/** @import {Path, Question, Stage} from "./types.js" */

/**
 * The path about the cards keeps their faces, whatever the reader's switch says.
 * @param {Host} host
 * @param {{card_names: Record<string, string>, fixed_faces?: boolean}} path
 */
export function courseKit({ model, words }, { card_names, fixed_faces }) {
  /** @type {typeof model.get} */
  const get = (key) => (key === "faces" && fixed_faces ? /** @type {any} */ ("german") : model.get(key));
  return makeKit({ ...model, get }, words, card_names);
}

/**
 * @typedef {object} Surroundings
 * @property {string} label Where the stage stands.
 * @property {boolean} [inChapter] The chapter has said what the stage's own text would.
 * @property {Child} [back]
 * @property {Child} [skip]
 * @property {() => Child} onward
 * @property {() => void} [onStar]
 * @property {(stage: Stage) => void} [leaveProjector]
 */

/**
 * Shows a stage, and on request fresh questions like it.
 * @param {Host} host
 * @param {Kit} kit
 * @param {Path} path
 * @param {Stage} stage
 * @param {Surroundings} around
 */
export function showStage(host, kit, path, stage, around) {
  const key = `${path.name}/${stage.name}`;

  /** @param {Question} question */
  function show(question) {
    const isFresh = question !== stage.question;
    const star = drawStar();
    star.toggleAttribute("data-missing", !readProgress().stars.includes(key));
    const more = button({ class: "k-button", "data-action": "more" }, askForMore, kit.say("more"));
    const status = h("div", { class: "k-engine" });

    async function askForMore() {
      if (more.ariaDisabled === "true") return;
      more.ariaDisabled = "true";
      status.append(host.engine.status);
      const { value } = await host.engine.ask({ to: "course", kind: stage.kind, seed: newSeed() });
      if (value && more.isConnected) show(/** @type {Question} */ (unpack(value)));
    }

    function makeDeck() {
      const stages = isFresh ? [{ ...stage, text: "", question }] : path.stages;
      const slides = stages.flatMap((shown) =>
        questionSlides(shown.question, shown.text).map((slide) => ({ shown, slide })),
      );
      return {
        title: path.title,
        game: path.name,
        players: [],
        slides: slides.map(
          ({ slide }) =>
            () =>
              slide,
        ),
        first: slides.findIndex(({ shown }) => shown.name === stage.name),
        leave: (/** @type {number} */ index) =>
          slides[index].shown.name !== stage.name && around.leaveProjector?.(slides[index].shown),
      };
    }

    const view = exerciseView(host.model, kit, question, {
      title: stage.title,
      head: [
        h(
          "p",
          { class: "k-heading" },
          star,
          h("small", {}, isFresh ? kit.say("more") : around.label),
          " ",
          stage.title,
        ),
        !isFresh && !around.inChapter && h("p", {}, stage.text),
      ],
      back: around.back,
      skip: around.skip,
      aside: projectorButton(kit, makeDeck),
      onSolved() {
        if (!isFresh) {
          giveStar(key);
          star.removeAttribute("data-missing");
          around.onStar?.();
        }
        return [around.onward(), more, status];
      },
    });
    view.element.classList.toggle("k-signs", !isFresh && Boolean(stage.signs));
    host.show(view);
  }

  show(stage.question);
}
