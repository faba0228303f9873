import { action } from "../../../widgets/front/buttons.js";
import { button, fill, h } from "../../../widgets/front/dom.js";
import { largestHandOn, makeFelt } from "../../../widgets/front/felt.js";
import { drawShell, keepingFocus } from "../../../widgets/front/shell.js";
import { makeAttempt } from "./attempt.js";

/** @import {Child} from "../../../widgets/front/dom.js" */
/** @import {Kit, Marks, Model, View} from "../../../widgets/front/types.js" */
/** @import {Option, Question} from "./types.js" */

/**
 * @typedef {object} Setting What surrounds a question.
 * @property {string} title
 * @property {Child[]} head
 * @property {Child[]} tools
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
export function exerciseView(model, plainKit, first, { title, head, tools, onMistake, onSolved }) {
  const attempt = makeAttempt(first);
  /** @type {Child[] | undefined} */
  let onward;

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
  const message = h("p", { class: "k-message" });
  const status = h("div", { role: "status" }, message);
  const actions = h("div", { class: "k-buttons k-onward" });
  const root = drawShell(title, [
    h("div", { class: "k-lead" }, ...head, prompt),
    felt.element,
    h("div", { class: "k-response" }, answers, status, actions),
    h(
      "div",
      { class: "k-buttons k-tools" },
      offer("hint", () => attempt.hint()),
      ...tools,
    ),
  ]);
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

  function drawActions() {
    const { answer, scene, scenesLeft, question } = attempt;
    if (attempt.solved) return onward ?? [];
    const stepOn = scenesLeft > 0 && offer(scene < 0 ? "show-me" : "step-on", () => attempt.stepOn(), scene >= 0);
    if (scene >= 0) return [stepOn, !answer?.right && offer("try-again", () => attempt.retry(), !stepOn)];
    return [!answer?.right && stepOn, question.all_found && offer("that-is-all", () => attempt.finish(), true)];
  }

  function draw() {
    const { question, table } = attempt;
    const focused = `[data-answer="${document.activeElement?.getAttribute("data-answer")}"]`;
    const redraw = () => {
      felt.draw(table, table.seats.length - 1, largestHandOn([first.table, table]), tableMarks());
      if (prompt.textContent !== question.prompt) prompt.textContent = question.prompt;
      fill(answers, ...question.options.map((option, index) => option.taps.length === 0 && drawAnswer(option, index)));
      message.dataset.tone = attempt.message.tone;
      fill(message, attempt.message.text);
      fill(status, spoken(attempt.message.tone), message);
      fill(actions, ...drawActions());
      root.toggleAttribute("data-solved", attempt.solved);
    };
    const likeliest = attempt.isOpen ? [focused, ".k-slot[role=button]", "[data-answer]"] : [".k-onward > *"];
    keepingFocus(
      root,
      redraw,
      () => /** @type {HTMLElement} */ (likeliest.map((css) => root.querySelector(css)).find(Boolean)),
    );
    if (attempt.message.text) (actions.hasChildNodes() ? actions : message).scrollIntoView({ block: "nearest" });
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
