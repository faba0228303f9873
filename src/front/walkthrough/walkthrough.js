import { dealSlides } from "../projector/deal-slides.js";
import { projectorButton } from "../projector/projector.js";
import { afterPainting } from "../table/ahead.js";
import { largestHandOn, makeFelt } from "../table/felt.js";
import { preloadArt } from "../table/preload.js";
import { button, fill, h } from "../ui/dom.js";
import { makeKit } from "../ui/kit.js";
import { save } from "../ui/model.js";
import { drawShell, keepingFocus } from "../ui/shell.js";
import { drawCommentary, drawScoring } from "./commentary.js";
import { makeControls, makeMoveList } from "./controls.js";
import { makeOptions } from "./options.js";
import { makePause } from "./pause.js";
import { reserveRoom } from "./reserve.js";

/** @import {Exit, Model, Story, View} from "../ui/types.js" */

const LEAST_TEXT = 88; // in pixels: four lines
const SETTLING = 300; // in milliseconds: by then the reader is likely to have stopped, and may go either way
const TALL_TABLE = 500; // in pixels: a lower table is outgrown by the open list of moves, or the scoring, beside it

/**
 * @param {Model} model
 * @param {Story} story
 * @param {Exit} exit
 * @returns {View}
 */
export function walkthroughView(model, story, exit) {
  const kit = makeKit(model, story.words, story.card_names);
  const last = story.steps.length - 1;
  const tables = story.steps.map((step) => step.frames[0].table);
  const largestHand = largestHandOn(tables);
  // The first frame of a step has all hands open, and each of the others one player's eyes.
  const layouts = story.steps.map(({ frames }) =>
    frames.map(({ table }, eyes) => ({ table, nearest: Math.max(0, eyes - 1), largestHand })),
  );
  /** @type {Record<string, HTMLElement[]>} */
  const artByFaces = {};

  /** @param {number} step */
  const go = (step) => save(model, "step", Math.min(Math.max(step, 0), last));

  /** @param {number} step */
  function goByTap(step) {
    const isFirst = model.get("step") === 0;
    go(step);
    if (isFirst) showWhole();
  }

  const felt = makeFelt(kit, story.game, (card, { name }, far) => {
    if (pause.takes(card)) return;
    const next = model.get("step") + 1;
    if (story.steps[next]?.card === card) goByTap(next);
    else felt.note.show(far, h("p", {}, kit.say("could-play", { card: kit.cardName(card), name })));
  });
  const pause = makePause(kit, story, felt.mark, goByTap);
  const controls = makeControls(kit, last, goByTap);
  const moves = makeMoveList(kit, story, go);
  const options = makeOptions(kit, story, model);
  const commentary = h("div", { class: "k-commentary", "aria-live": "polite" });
  const telling = h("div", { class: "k-telling" }, pause.element, commentary);
  const underTable = h("div", { class: "k-under-table", "aria-live": "polite" });
  let hasRoomUnderTable = false;
  const moments = story.moments.map((step) => button({ class: "k-button" }, () => go(step), story.steps[step].label));
  const root = drawShell(
    story.title,
    [felt.element, controls.element, underTable],
    [
      telling,
      moments.length > 0 && h("div", { class: "k-moments" }, h("strong", {}, kit.say("moments")), ...moments),
      h(
        "div",
        { class: "k-buttons k-exits" },
        button({ class: "k-button k-exit" }, exit.action, kit.say(exit.word)),
        projectorButton(kit, () => dealSlides(kit, story, model.get("step"), go)),
      ),
      options.element,
      moves.element,
    ],
  );

  /** Under a page's introduction, a phone has no room left for the words, and a laptop may have none for the controls. */
  function showWhole() {
    const words = commentary.getBoundingClientRect();
    const { top } = root.getBoundingClientRect();
    if (top < 0 || words.top + LEAST_TEXT > innerHeight) root.scrollIntoView();
    else controls.element.scrollIntoView({ block: "nearest" }); // so Next stays under the pointer
  }

  let drawn = Number.NaN;
  let stopPreparing = () => {};

  function draw() {
    const [step, seat] = [model.get("step"), model.get("seat")];
    const eyes = (seat ?? -1) + 1;
    const frame = story.steps[step].frames[eyes];
    const redraw = () => {
      felt.draw(layouts[step][eyes]);
      pause.update(step, seat);
      const scoring = step === last && story.totals.length > 0 && drawScoring(kit, story);
      fill(commentary, ...drawCommentary(kit, story, step, frame), !hasRoomUnderTable && scoring);
      fill(underTable, hasRoomUnderTable && scoring);
    };
    keepingFocus(root, redraw, () => controls.next);
    controls.update(step);
    moves.update(step, seat);
    options.update();
    artByFaces[model.get("faces")] ??= preloadArt(kit, tables);
    prepareAround(step, eyes);
    drawn = step;
  }

  /**
   * The step that the reader is heading for is prepared at once.
   * @param {number} step
   * @param {number} eyes
   */
  function prepareAround(step, eyes) {
    stopPreparing();
    const stops = [1, -1].flatMap((way) => {
      const layout = layouts[step + way]?.[eyes];
      return layout ? afterPainting(step - drawn === way ? 0 : SETTLING, () => felt.prepare(layout)) : [];
    });
    stopPreparing = () => {
      for (const stop of stops) stop();
    };
  }

  const isPanelBeside = () => root.clientWidth >= 900;

  function placeScoring() {
    const hadRoom = hasRoomUnderTable;
    hasRoomUnderTable = isPanelBeside() && felt.element.offsetHeight < TALL_TABLE;
    if (hasRoomUnderTable !== hadRoom && model.get("step") === last) draw();
  }
  // A tablet may be turned. A change of size from within the observer would count as a loop.
  const resizing = new ResizeObserver(() => requestAnimationFrame(() => root.isConnected && placeScoring()));

  const drawEveryTelling = () =>
    story.steps.map(({ frames }, step) => {
      const told = h("div", { class: "k-commentary" }, ...drawCommentary(kit, story, step, frames[0]));
      return h("div", { class: "k-telling" }, pause.drawLongest(step), told);
    });
  let stopReserving = () => {};

  root.addEventListener("keydown", (event) => {
    if (event.key === "Escape") felt.note.hide();
    const usesArrows = event.target instanceof Element && event.target.matches("select, [type=range]");
    if (usesArrows || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const step = model.get("step");
    const target = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    go(target);
  });

  const changes = ["change:step", "change:seat", "change:faces"];
  return {
    element: root,
    open() {
      for (const change of changes) model.on(change, draw);
      draw();
      placeScoring();
      if (isPanelBeside()) moves.element.open = !hasRoomUnderTable;
      resizing.observe(controls.element);
      stopReserving = reserveRoom(telling, drawEveryTelling, controls.element);
    },
    close() {
      resizing.disconnect();
      stopReserving();
      stopPreparing();
      for (const change of changes) model.off(change, draw);
    },
  };
}
