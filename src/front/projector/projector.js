import { largestHandOn, makeFelt } from "../table/felt.js";
import { ICONS } from "../ui/buttons.js";
import { button, fill, h, icon } from "../ui/dom.js";
import { drawQrCode } from "../ui/qr.js";
import { isLocal } from "../ui/share.js";
import { fitTable, fitText } from "./fit.js";

/** @import {Kit} from "../ui/types.js" */
/** @import {Deck} from "./types.js" */

// An address that ends in ?projector opens the first thing on the page that can be projected.
let askedFor = new URLSearchParams(location.search).has("projector");

/**
 * @param {Kit} kit
 * @param {() => Deck} makeDeck
 */
export function projectorButton(kit, makeDeck) {
  const element = button(
    { class: "k-button k-project" },
    () => project(kit, makeDeck(), element),
    icon("M3 5h18v11H3zM12 16v4M8 20h8"),
    kit.say("projector"),
  );
  if (askedFor) setTimeout(() => element.click());
  askedFor = false;
  return element;
}

/** @param {Kit} kit */
function drawAddress(kit) {
  const address = new URL(location.href);
  address.search = "";
  const code = drawQrCode(address.href, kit.say("projector-qr"));
  const note = !code ? "projector-qr-long" : isLocal(address) ? "projector-qr-local" : "projector-qr-scan";
  return [address.protocol !== "file:" && code, h("p", {}, kit.say(note))];
}

/**
 * @param {Kit} plainKit
 * @param {Deck} deck
 * @param {HTMLElement} opener
 */
function project(plainKit, deck, opener) {
  const kit = { ...plainKit, tapOn: undefined };
  let index = deck.first;
  /** @type {Set<number>} */
  const flipped = new Set();
  let fittedHeight = 0;

  const felt = makeFelt(kit, deck.game, () => {});
  const frame = h("div", { class: "k-screen" }, felt.element);
  const caption = h("div", { class: "k-subtitle", "aria-live": "polite" });
  const label = h("strong");
  const counter = h("span");
  const code = h("div", { class: "k-address", hidden: true });
  const hands = deck.players.map((name, seat) =>
    button({ class: "k-button", "aria-label": kit.say("hand", { name }) }, () => flip(seat), name),
  );
  /** @type {(word: string, action: () => void, outline: string) => HTMLElement} */
  const tool = (word, action, outline) =>
    button({ class: `k-button k-${word}`, "aria-label": kit.say(word), title: kit.say(word) }, action, icon(outline));
  const bar = h(
    "div",
    { class: "k-bar" },
    label,
    ...hands,
    tool("back", () => go(index - 1), ICONS.back),
    counter,
    tool("projector-next", () => go(index + 1), ICONS.next),
    kit.inBook && tool("projector-qr", toggleCode, "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM15 15h.1M20 20h.1"),
    tool("projector-close", () => dialog.close(), ICONS.close),
  );
  const stage = h("div", { class: "karteln k-projected", tabindex: -1, autofocus: true }, frame, caption, code, bar);
  const dialog = h("dialog", { class: "k-projector", "aria-label": deck.title }, stage);
  dialog.setAttribute("data-lm-suppress-shortcuts", "true");

  /** @param {number} seat */
  function flip(seat) {
    if (!flipped.delete(seat)) flipped.add(seat);
    draw();
  }

  function toggleCode() {
    deck.leave?.(index);
    code.hidden = !code.hidden;
    fill(code, ...drawAddress(kit));
  }

  /** @param {number} slide */
  function go(slide) {
    if (code.hidden) index = Math.min(Math.max(slide, 0), deck.slides.length - 1);
    code.hidden = true;
    draw();
  }

  // A deal keeps room for its largest hand, so that nothing jumps. An exercise has only its own table.
  const dealsHand = deck.players.length > 0 && largestHandOn(deck.slides.map((slide) => slide(flipped).table));

  function fit() {
    fitTable(felt.element, frame);
    fittedHeight = felt.element.offsetHeight;
  }

  function draw() {
    const { table, heading, text, asks, choices = [], right = [], covered = [] } = deck.slides[index](flipped);
    const largestHand = dealsHand || largestHandOn([table]);
    const verdicts = Object.fromEntries(right.map((name) => [name, /** @type {const} */ ("right")]));
    felt.draw({ table, nearest: dealsHand ? 0 : table.seats.length - 1, largestHand }, { verdicts, magnified: true });
    const answers = choices.map(({ said, label, right }) =>
      h("li", { "data-verdict": right && "right" }, said && h("strong", { lang: "de" }, said), " ", label),
    );
    caption.toggleAttribute("data-asks", Boolean(asks));
    fill(caption, h("h2", {}, heading), text && h("p", {}, text), answers.length > 0 && h("ul", {}, ...answers));
    for (const [seat, hand] of hands.entries()) hand.ariaPressed = String(!covered.includes(seat));
    label.textContent = deck.label?.(index) ?? deck.title;
    counter.textContent = `${index + 1} / ${deck.slides.length}`;
    fitText(caption);
    if (!dealsHand || felt.element.offsetHeight !== fittedHeight) fit();
    if (!stage.contains(document.activeElement)) stage.focus();
  }

  stage.toggleAttribute("data-exercise", !dealsHand);
  // On a whiteboard, tapping an exercise's table shows its answer.
  if (!dealsHand) frame.addEventListener("click", () => go(index + 1));

  let mayFillScreen = true;
  /** A browser allows this only after a tap or a key. */
  function fillScreen() {
    if (!mayFillScreen || navigator.userActivation?.isActive === false) return;
    mayFillScreen = false;
    stage.requestFullscreen?.().catch(() => {}); // then it fills the window
  }

  dialog.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const onButton = event.target instanceof Element && event.target.matches("button, [role=button]");
    const forward = ["PageDown", "ArrowRight", "ArrowDown", ...(onButton ? [] : [" ", "Enter"])];
    const seat = Number(event.key) - 1;
    if (forward.includes(event.key)) go(index + 1);
    else if (["PageUp", "ArrowLeft", "ArrowUp"].includes(event.key)) go(index - 1);
    else if (event.key === "Home") go(0);
    else if (event.key === "End") go(deck.slides.length);
    else if (seat in deck.players) flip(seat);
    // Many presenters have a button that sends F5, to start a slide show. It would reload the page.
    else if (event.key !== "F5") return;
    event.preventDefault();
    fillScreen();
  });
  const resizing = new ResizeObserver(() => {
    fitText(caption);
    fit();
  });
  dialog.addEventListener("close", () => {
    resizing.disconnect();
    if (document.fullscreenElement) document.exitFullscreen();
    dialog.remove();
    document.documentElement.classList.remove("k-projecting");
    deck.leave?.(index);
    opener.focus();
  });

  document.body.append(dialog);
  document.documentElement.classList.add("k-projecting");
  dialog.showModal();
  draw();
  resizing.observe(frame);
  fillScreen();
}
