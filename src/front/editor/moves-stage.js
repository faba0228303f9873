import { unpack } from "../engine/unpack.js";
import { drawCall, drawNames, offersWith, pickedAfter } from "../play/choosing.js";
import { makeFelt } from "../table/felt.js";
import { action } from "../ui/buttons.js";
import { button, fill, h } from "../ui/dom.js";
import { keepingFocus } from "../ui/shell.js";
import { drawScoring } from "../walkthrough/commentary.js";
import { showCalls } from "./calls.js";
import { settingOf } from "./draft.js";
import { makeNotes } from "./notes.js";
import { drawObjection, drawRedeal } from "./objections.js";
import { isSure } from "./pieces.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {Desk, Objection, Parts, StepScreen} from "./types.js" */

const LIKELIEST = [".k-names button", ".k-actions .k-main", "[data-mark=playable]", ".k-actions button"];

/**
 * Tapping in the moves of every seat, and writing about them.
 * @param {Desk} desk
 * @returns {Parts}
 */
export function movesStage(desk) {
  const { kit, draft } = desk;
  /** @type {StepScreen | undefined} */
  let screen;
  /** @type {string[]} */
  let picked = [];
  /** @type {HTMLElement} */
  let root;

  const felt = makeFelt(kit, draft.game, (card, _seat, far) => tap(card, far));
  const news = h("div", { class: "k-news", "aria-live": "polite" });
  const actions = h("div", { class: "k-buttons k-actions" });
  const scoring = h("div");
  const notes = makeNotes(desk, (step) => send({ action: "step", step }));
  const undo = action(
    kit,
    "undo",
    () => draft.steps.length > 1 && send({ action: "cut", step: draft.steps.length - 2 }),
  );
  const cut = action(kit, "cut", () => send({ action: "cut", step: draft.step, unseen: true }));
  const otherCall = action(kit, "other-call", () => screen?.turn !== undefined && chooseCall(screen.turn));
  const tools = h("div", { class: "k-buttons" }, undo, cut, otherCall);
  const panel = h("div", { class: "own-notes", hidden: true }, tools, ...notes.elements, scoring, notes.list);

  /**
   * @param {object} request
   * @param {(...why: Child[]) => void} [explain] Shows why a move is refused.
   * @param {() => void} [close] Closes what the move was chosen in.
   */
  async function send(request, explain, close) {
    if (root.ariaBusy === "true") return;
    root.ariaBusy = "true";
    const { steps, step } = draft;
    const reply = await desk.ask(() => request);
    root.ariaBusy = "false";
    if (!root.isConnected) return;
    if (reply.objection) {
      const objection = /** @type {Objection} */ (unpack(reply.objection));
      const why = drawObjection(desk, objection, () => send(request, explain, close));
      return explain?.(...why, objection.about_cards && drawRedeal(desk));
    }
    close?.();
    if (reply.question) {
      const sure = await isSure(root, kit, reply.question, "take-back");
      return send(sure ? { ...request, sure } : { action: "step", step: draft.step });
    }
    if (!reply.value) return desk.stumble(reply);
    screen = /** @type {StepScreen} */ (unpack(reply.value));
    Object.assign(desk.cardNames, screen.card_names);
    Object.assign(draft, { step: screen.step, sound: settingOf(draft) });
    desk.save();
    picked = [];
    draw();
    if (!reply.notice) return;
    // A stray tap at an earlier step changes the deal too, so it is told and can be taken back.
    const asBefore = action(kit, "as-before", () => {
      if (root.ariaBusy === "true") return;
      draft.steps = steps;
      send({ action: "step", step });
    });
    felt.note.show(Boolean(screen.turn), h("p", {}, reply.notice), h("div", { class: "own-remedy" }, asBefore));
    felt.note.element.scrollIntoView({ block: "nearest" });
  }

  /** @type {(move: {seat: number, move: string}, explain?: (...why: Child[]) => void, close?: () => void) => void} */
  const make = ({ seat, move }, explain, close) =>
    send({ action: "move", step: draft.step, seat, move }, explain, close);

  /** @param {number} seat */
  const chooseCall = (seat) => showCalls(root, kit, screen?.callers ?? [], seat, make);

  /**
   * @param {string} card
   * @param {boolean} far
   */
  function tap(card, far) {
    if (screen?.turn === undefined) return;
    const { offers, turn } = screen;
    const [offer] = offersWith(offers, [card]);
    const isRefused = !offers.some(({ cards }) => cards.includes(card));
    if (isRefused || (offer && !offer.named)) {
      return make({ seat: turn, move: card }, (...why) => felt.note.show(far, ...why));
    }
    pick(pickedAfter(offers, picked, card));
    actions.querySelector(".k-names")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string[]} cards */
  function pick(cards) {
    picked = cards;
    draw(false);
  }

  /** @param {StepScreen} now */
  function drawActions({ offers, callers, turn }) {
    if (turn === undefined) return [action(kit, "to-share", () => desk.go("share"), true)];
    const chosen = picked.length > 0 ? offersWith(offers, picked) : [];
    if (chosen[0]?.named) return [drawNames(kit, chosen, undefined, make), action(kit, "cancel", () => pick([]))];
    if (chosen[0]) return [action(kit, "lay-away", () => make(chosen[0]), true)];
    const outOfTurn = callers.map(({ name, allowed }, seat) => {
      const attributes = { class: "k-button own-aside", "data-caller": seat };
      return (
        seat !== turn && allowed.length > 0 && button(attributes, () => chooseCall(seat), kit.say("speaks", { name }))
      );
    });
    return [...callers[turn].allowed.map((offer) => drawCall(offer, false, make)), ...outOfTurn];
  }

  function draw(tableChanged = true) {
    const now = screen;
    if (!now) return;
    const fromList = notes.list.contains(document.activeElement);
    const redraw = () => {
      if (tableChanged) felt.draw({ table: now.table, nearest: 0, largestHand: now.largest_hand }, { picked });
      else felt.mark({ picked });
      fill(news, h("p", {}, now.narration), h("p", { class: "k-narration" }, now.prompt));
      fill(actions, ...drawActions(now));
      fill(scoring, now.totals.length > 0 && drawScoring(kit, now));
      panel.hidden = false;
      // The last move can be deleted only while it is in view.
      const [shown, hidden] = now.step === now.labels.length - 1 ? [undo, cut] : [cut, undo];
      shown.hidden = false;
      // A hidden button keeps the focus for a moment, and then drops it.
      if (document.activeElement === hidden) shown.focus({ preventScroll: true });
      hidden.hidden = true;
      undo.ariaDisabled = String(now.labels.length === 1);
      otherCall.ariaDisabled = String(now.turn === undefined);
      notes.update(now);
    };
    const controls = fromList ? [".k-moves [aria-current=true]"] : LIKELIEST;
    const likeliest = () => controls.map((control) => root.querySelector(control)).find(Boolean);
    keepingFocus(root, redraw, () => /** @type {HTMLElement | undefined} */ (likeliest()) ?? null);
  }

  return {
    stage: [felt.element, news, actions],
    panel: [panel],
    redraw: draw,
    open(element) {
      root = element;
      // Going back to the moves as they were would lose what is written from now on.
      panel.addEventListener("input", felt.note.hide);
      root.addEventListener("keydown", (event) => event.key === "Escape" && felt.note.hide());
      send({ action: "step", step: draft.step });
    },
  };
}
