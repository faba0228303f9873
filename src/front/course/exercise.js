import { largestHandOn, makeFelt } from "../table/felt.js";
import { action } from "../ui/buttons.js";
import { button, fill, h } from "../ui/dom.js";
import { drawShell, keepingFocus } from "../ui/shell.js";
import { makeAttempt } from "./attempt.js";
import { drawStar } from "./trail.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {Kit, Marks, Model, View} from "../ui/types.js" */
/** @import {Option, Question} from "./types.js" */

/**
 * @typedef {object} Setting What surrounds a question.
 * @property {string} title
 * @property {Child[]} head
 * @property {Child} [back]
 * @property {Child} [skip]
 * @property {Child} aside For the teacher, outside the frame.
 * @property {() => void} [onMistake] Hears of the first one.
 * @property {(flawless: boolean) => Child[]} onSolved Gives the buttons that lead on.
 */

/**
 * A question to answer by tapping.
 * @param {Model} model
 * @param {Kit} plainKit
 * @param {Question} first
 * @param {Setting} setting
 * @returns {View}
 */
export function exerciseView(model, plainKit, first, { title, head, back, skip, aside, onMistake, onSolved }) {
  const attempt = makeAttempt(first);
  /** @type {Child[] | undefined} */
  let onward;
  let midDeal = false;

  /** @param {() => void} deed */
  const act = (deed) => () => {
    const { flawless } = attempt;
    deed();
    if (flawless && !attempt.flawless) onMistake?.();
    if (attempt.solved) onward ??= onSolved(attempt.flawless);
    draw();
  };
  /** @type {Kit} */
  const kit = {
    ...plainKit,
    tapOn: (name) =>
      attempt.isOpen && attempt.question.options.some(({ taps }) => taps.includes(name))
        ? act(() => attempt.tap(name))
        : undefined,
  };
  /** @type {(word: string, deed: () => void, main?: boolean) => HTMLElement} */
  const offer = (word, deed, main) => action(kit, word, act(deed), main);

  const felt = makeFelt(kit, "", () => {});
  const prompt = h("p", { class: "k-prompt", "aria-live": "polite" });
  const answers = h("div", { class: "k-buttons k-choices" });
  const message = h("p", { class: "k-message", "data-empty": kit.say("no-answer-yet") });
  const status = h("div", { role: "status" }, message);
  const actions = h("div", { class: "k-buttons k-onward" });
  const hint = offer("hint", () => attempt.hint());
  const stars = [drawStar(), drawStar(), drawStar()];
  const cheer = h("div", { class: "k-won", "aria-hidden": "true" }, h("div", {}, ...stars), kit.say("won"));
  const root = drawShell(title, [
    h("div", { class: "k-lead" }, ...head, prompt),
    felt.element,
    h("div", { class: "k-response" }, answers, status, actions),
  ]);
  root.append(h("div", { class: "k-aside" }, aside));
  root.classList.add("k-exercise");

  /** @param {Option} option */
  const verdictOn = (option) => attempt.tried.has(option) && (option.right ? "right" : "wrong");

  /** @param {string} verdict */
  const inWords = (verdict) => ` ${kit.say(`verdict.${verdict}`)}. `;

  /**
   * Says in words what a tick or a cross shows.
   * @param {string | false} verdict
   */
  const spoken = (verdict) =>
    (verdict === "right" || verdict === "wrong") && h("span", { class: "k-unseen" }, inWords(verdict));

  /**
   * @param {Option} option
   * @param {number} index
   */
  function drawAnswer(option, index) {
    const { said, label } = option;
    const attributes = { class: "k-button k-call", "data-answer": index, "data-verdict": verdictOn(option) };
    const words = said
      ? [h("strong", { lang: "de" }, said), label && " ", label && h("small", {}, label)]
      : [h("span", {}, label)];
    const choose = act(() => attempt.isOpen && attempt.choose(option));
    return button(
      { ...attributes, "aria-disabled": !attempt.isOpen && !verdictOn(option) && "true" },
      choose,
      ...words,
      spoken(verdictOn(option)),
    );
  }

  /** @returns {Marks} */
  function tableMarks() {
    const { tried, answer, picked } = attempt;
    // Of wrong pairs only the latest is marked, since one of their cards may well be right.
    const marked = [...tried].filter((option) => option.taps.length === 1 || (option === answer && !picked.length));
    const verdicts = marked
      .filter(({ right }) => right || attempt.isOpen)
      .flatMap(({ taps, right }) => taps.map((name) => [name, right ? "right" : "wrong"]));
    // Where two answers share a card, the earlier one marks it.
    return { picked, verdicts: Object.fromEntries(verdicts.reverse()), spoken: inWords };
  }

  function drawAnswers() {
    const { question, isOpen } = attempt;
    const calls = question.options.map((option, index) => option.taps.length === 0 && drawAnswer(option, index));
    if (!question.all_found) return calls;
    const done = offer("that-is-all", () => attempt.isOpen && attempt.finish(), isOpen);
    if (!isOpen) done.ariaDisabled = "true";
    return [...calls, done];
  }

  /** One row holds the tools while the question is open, and else what leads on. */
  function drawActions() {
    const { answer, scene, scenesLeft } = attempt;
    if (attempt.solved) return onward ?? [];
    const stepOn = scenesLeft > 0 && offer(scene < 0 ? "show-me" : "step-on", () => attempt.stepOn(), scene >= 0);
    if (scene >= 0) return [stepOn, !answer?.right && offer("try-again", () => attempt.retry(), !stepOn)];
    const showMe = !answer?.right && stepOn;
    // In the middle of a deal, one tap too many on "And then?" must not leave it.
    return midDeal ? [hint, showMe] : [hint, showMe || back, skip];
  }

  /** @param {string} text */
  function drawPrompt(text) {
    if (prompt.textContent === text) return;
    // A shorter prompt must not pull the table up.
    if (prompt.textContent) prompt.style.minHeight = `${prompt.getBoundingClientRect().height}px`;
    prompt.textContent = text;
  }

  function draw() {
    const { table, prompt: asked = "", won } = attempt.shown;
    const before = document.activeElement;
    const focused = `[data-answer="${before?.getAttribute("data-answer")}"]`;
    midDeal ||= Boolean(attempt.answer?.right) && attempt.scenesLeft > 0;
    const redraw = () => {
      drawPrompt(asked);
      const largestHand = largestHandOn([first.table, table]);
      felt.draw({ table, nearest: table.seats.length - 1, largestHand }, tableMarks());
      if (won) felt.element.append(cheer);
      fill(answers, ...drawAnswers());
      message.dataset.tone = attempt.message.tone;
      fill(message, attempt.message.text);
      fill(status, spoken(attempt.message.tone), message);
      fill(actions, ...drawActions());
      const isBare = [table.seats, table.rows, table.piles].every(({ length }) => length === 0);
      root.toggleAttribute("data-tiles-only", isBare && table.tiles.length > 0);
      root.toggleAttribute("data-solved", attempt.solved);
      actions.toggleAttribute("data-tools", attempt.isOpen);
    };
    const likeliest = attempt.isOpen ? [focused, ".k-slot[role=button]", "[data-answer]"] : [".k-onward > *"];
    const places = () => [actions.contains(before) && before, ...likeliest.map((css) => root.querySelector(css))];
    keepingFocus(root, redraw, () => /** @type {HTMLElement} */ (places().find(Boolean)));
    if (attempt.message.text) actions.scrollIntoView({ block: "nearest" });
  }

  root.addEventListener("keydown", (event) => event.key === "Escape" && felt.note.hide());
  return {
    element: root,
    open() {
      model.on("change:faces", draw);
      draw();
    },
    close: () => model.off("change:faces", draw),
  };
}
