import { drawCommentary } from "./commentary.js";
import { makeControls, makeMoveList } from "./controls.js";
import { fill, h } from "./dom.js";
import { gliding } from "./glide.js";
import { makeKit } from "./kit.js";
import { makeNote } from "./note.js";
import { makeOptions } from "./options.js";
import { drawTable, handRoom } from "./table.js";
import { unpack } from "./unpack.js";

/** @import {Model, Story} from "./types.js" */

/** @param {{model: Model, el: HTMLElement}} context */
function render({ model, el }) {
  const story = /** @type {Story} */ (unpack(model.get("_story")));
  const kit = makeKit(model, story);
  const last = story.steps.length - 1;
  const seats = story.steps.flatMap((step) => step.frames[0].table.seats);
  const largestHand = Math.max(...seats.map((seat) => seat.hand.length + seat.front.filter((s) => s.card).length));

  /** @param {number} step */
  function go(step) {
    model.set("step", Math.min(Math.max(step, 0), last));
    model.save_changes();
  }

  const note = makeNote(kit);
  const controls = makeControls(kit, last, go);
  const moves = makeMoveList(kit, story, go);
  const options = makeOptions(kit, story, model);
  const table = h("div", {
    class: "k-table",
    style: handRoom(largestHand),
    "data-hand": largestHand <= 4 ? "short" : largestHand > 8 && largestHand <= 12 ? "long" : undefined,
    "data-crowded": story.players.length > 4 && largestHand > 4,
  });
  const commentary = h("div", { class: "k-commentary", "aria-live": "polite" });
  const root = h(
    "div",
    { class: "karteln", role: "group", "aria-label": story.title, tabindex: -1, "data-lm-suppress-shortcuts": "true" },
    h(
      "div",
      { class: "k-layout" },
      h("div", { class: "k-stage" }, h("div", { class: "k-felt" }, table, note.element), controls.element),
      h("div", { class: "k-panel" }, commentary, options.element, moves.element),
    ),
  );

  /**
   * @param {string} page
   * @param {string} word
   */
  function bookLink(page, word) {
    const book = model.get("_book");
    return book !== undefined && h("a", { href: book + page }, kit.say(word));
  }

  /** @type {import("./table.js").Taps} */
  const taps = {
    card({ card = "", why }, { name }, far) {
      const step = model.get("step");
      if (why) note.show(far, h("p", {}, why.text), bookLink(`${story.game}/rules.html#${why.rule}`, "rule"));
      else if (story.steps[step + 1]?.card === card) go(step + 1);
      else note.show(far, h("p", {}, kit.say("could-play", { card: kit.cardName(card), name })));
    },
    bubble({ said, meaning, sound, term }, far) {
      note.show(
        far,
        h("p", {}, h("strong", { lang: "de" }, said), " ", meaning),
        h("p", { class: "k-sound" }, kit.say("sound", { sound })),
        bookLink(`glossary.html#term-${term}`, "glossary"),
      );
    },
  };

  function draw() {
    const [step, seat] = [model.get("step"), model.get("seat")];
    const frame = story.steps[step].frames[(seat ?? -1) + 1];
    const hadFocus = root.contains(document.activeElement);
    note.hide();
    gliding(table, () => fill(table, ...drawTable(kit, frame.table, seat ?? 0, taps)));
    fill(commentary, ...drawCommentary(kit, story, step, frame));
    controls.update(step);
    moves.update(step);
    options.update();
    if (hadFocus && !root.contains(document.activeElement)) controls.next.focus({ preventScroll: true });
  }

  root.addEventListener("keydown", (event) => {
    if (event.key === "Escape") note.hide();
    const usesArrows = event.target instanceof Element && event.target.matches("select, [type=range]");
    if (usesArrows || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const step = model.get("step");
    const target = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    go(target);
  });

  const changes = ["change:step", "change:seat", "change:faces"];
  for (const change of changes) model.on(change, draw);
  el.append(root);
  moves.element.open = root.clientWidth >= 760;
  draw();
  return () => {
    for (const change of changes) model.off(change, draw);
  };
}

export default { render };
