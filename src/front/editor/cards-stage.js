import { unpack } from "../engine/unpack.js";
import { action } from "../ui/buttons.js";
import { button, fill, h } from "../ui/dom.js";
import { newSeed } from "../ui/host.js";
import { keepingFocus } from "../ui/shell.js";
import { isSure } from "./pieces.js";

/** @import {DealingScreen, Desk, Parts, Place} from "./types.js" */

/**
 * Dealing by hand: choose a place, and tap its cards in the pack.
 * @param {Desk} desk
 * @returns {Parts}
 */
export function cardsStage(desk) {
  const { kit, draft } = desk;
  /** @type {DealingScreen | undefined} */
  let screen;
  /** @type {HTMLElement} */
  let root;
  /** @type {string | undefined} */
  let reminder;
  const felt = h("div", { class: "own-dealing" });
  const news = h("p", { class: "own-news", "aria-live": "polite" });
  const actions = h("div", { class: "k-buttons k-actions" });
  const overview = h("div", { class: "own-overview" });

  /** @param {object} request */
  async function send(request) {
    // A quick second tap must go to the place that the first one has left chosen.
    const reply = await desk.ask(() => ({ place: screen?.place, ...request }), remember);
    if (!root.isConnected) return;
    if (reply.value) draw();
    else desk.stumble(reply);
  }

  /** @param {import("./types.js").OwnReply} reply */
  function remember({ value }) {
    if (value) screen = /** @type {DealingScreen} */ (unpack(value));
    Object.assign(desk.cardNames, screen?.card_names);
  }

  async function clear() {
    if (!(await isSure(root, kit, kit.say("ask-clear"), "clear"))) return;
    draft.cards = {};
    desk.save();
    send({ action: "cards", place: "" });
  }

  /** @param {string} card */
  const picture = (card) => h("img", { src: kit.art(card), alt: kit.cardName(card), draggable: "false" });

  /** @param {Place} place */
  function drawChip({ key, label, slots }) {
    const held = slots.filter(Boolean).length;
    const attributes = {
      "data-key": `place ${key}`,
      "aria-pressed": String(key === screen?.place),
      "data-full": held === slots.length,
    };
    const getsRest = screen?.ready && held < slots.length;
    const tally = h("small", {}, getsRest ? kit.say("the-rest") : kit.say("tally", { held, size: slots.length }));
    return button(attributes, () => send({ action: "cards", place: key }), h("strong", {}, label), " ", tally);
  }

  /** @param {Place} place */
  function drawHand({ label, slots, first }) {
    const cards = slots.map((card, index) => {
      const marks = { "data-first": index < first, "data-next": index === slots.indexOf("") };
      if (!card) return h("span", { ...marks, "aria-hidden": "true" }, String(index + 1));
      const attributes = {
        ...marks,
        "data-card": card,
        "aria-label": kit.say("take-out", { card: kit.cardName(card) }),
      };
      return button(attributes, () => send({ action: "tap", card }), picture(card));
    });
    return h("div", { class: "own-hand", role: "group", "aria-label": label }, ...cards);
  }

  /**
   * @param {string} card
   * @param {Place[]} places
   */
  function drawInPack(card, places) {
    const holder = places.find(({ slots }) => slots.includes(card));
    const attributes = { "data-key": card, "aria-pressed": String(Boolean(holder)) };
    return button(
      attributes,
      () => send({ action: "tap", card }),
      picture(card),
      holder && h("span", {}, holder.label),
    );
  }

  /** @param {Place} place */
  function drawSummary({ label, slots }) {
    const cards = slots.map((card) => (card ? picture(card) : h("span")));
    return h("div", {}, h("strong", {}, label), h("div", {}, ...cards));
  }

  function draw() {
    if (!screen) return;
    const { places, pack, ready } = screen;
    const chosen = places.find(({ key }) => key === screen?.place) ?? places[0];
    const longest = Math.max(...places.map(({ slots }) => slots.length));
    const isDealt = places.some(({ slots }) => slots.some(Boolean));
    const unfilled = places.find(({ slots }) => slots.includes(""));
    const done = unfilled ? kit.say("rest-aside", { place: unfilled.label }) : kit.say("all-dealt");
    const prompt = ready ? done : kit.say("tap-for", { place: chosen.label });
    const focused = document.activeElement;
    const key = focused?.getAttribute("data-key") ?? focused?.getAttribute("data-card");
    const redraw = () => {
      felt.style.setProperty("--own-slots", String(longest));
      fill(
        felt,
        h("div", { class: "own-places", role: "group", "aria-label": kit.say("places") }, ...places.map(drawChip)),
        drawHand(chosen),
        places.some(({ note }) => note) && h("p", { class: "own-note" }, chosen.note),
        h(
          "div",
          { class: "own-pack", role: "group", "aria-label": kit.say("pack") },
          ...inRows(pack).map((card) => drawInPack(card, places)),
        ),
      );
      fill(news, h("span", {}, screen?.news), " ", h("strong", { class: reminder && "k-error" }, reminder ?? prompt));
      reminder = undefined;
      fill(
        actions,
        ready
          ? action(kit, "to-moves", () => desk.go("moves"), true)
          : action(kit, isDealt ? "fill" : "fill-all", () => send({ action: "fill", seed: newSeed() })),
        isDealt && action(kit, "clear", clear),
      );
      fill(overview, ...places.map(drawSummary));
    };
    keepingFocus(root, redraw, () => felt.querySelector(`[data-key="${key}"]`) ?? actions.querySelector("button"));
  }

  return {
    stage: [felt, news, actions],
    panel: [overview],
    redraw: draw,
    tell(message) {
      reminder = message;
    },
    open(element) {
      root = element;
      send({ action: "cards" });
    },
  };
}

/**
 * Eight cards fill the width of a phone, so each suit has a row of eight, and any ninth cards follow below.
 * @param {string[]} pack
 */
function inRows(pack) {
  const ninths = pack.filter((card, index) => pack[index - 8]?.[0] === card[0]);
  return [...pack.filter((card) => !ninths.includes(card)), ...ninths];
}
