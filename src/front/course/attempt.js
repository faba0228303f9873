import { pickedAfter } from "../play/choosing.js";

/** @import {Option, Question, Scene} from "./types.js" */

/**
 * One go at a question and those that follow from it. It only looks up what the engine has worked out.
 * @param {Question} root
 */
export function makeAttempt(root) {
  return {
    question: root,
    /** @type {Set<Option>} */
    tried: new Set(),
    /** @type {string[]} */
    picked: [],
    /** @type {Option | undefined} The latest answer. */
    answer: undefined,
    scene: -1, // of its playout
    /** @type {{tone: "" | "right" | "wrong" | "hint", text: string}} */
    message: { tone: "", text: "" },
    solved: false,
    flawless: true,

    /** @returns {Scene} */
    get shown() {
      const { table, prompt } = this.question;
      return { table, prompt, ...this.answer?.playout[this.scene] };
    },
    get isOpen() {
      return !this.solved && this.scene < 0;
    },
    get scenesLeft() {
      return this.answer ? this.answer.playout.length - 1 - this.scene : 0;
    },

    /** @param {string} name A card or a place. */
    tap(name) {
      const { options } = this.question;
      const picked = pickedAfter(
        options.map(({ taps }) => ({ cards: taps })),
        this.picked,
        name,
      );
      const option = options.find(
        ({ taps }) => taps.length > 0 && taps.length === picked.length && taps.every((tap) => picked.includes(tap)),
      );
      this.picked = option ? [] : picked;
      if (option) this.choose(option);
    },

    /** @param {Option} option */
    choose(option) {
      this.tried.add(option);
      this.answer = option;
      this.message = { tone: option.right ? "right" : "wrong", text: option.reason };
      if (!option.right) this.flawless = false;
      else if (!this.question.all_found) this.stepOn();
    },

    /** The reader says that there are no more to find. */
    finish() {
      const missing = this.question.options.find((option) => option.right && !this.tried.has(option));
      this.answer = undefined;
      this.solved = !missing;
      this.flawless &&= !missing;
      this.message = {
        tone: missing ? "wrong" : "right",
        text: (missing ? missing.missed : this.question.all_found) ?? "",
      };
    },

    stepOn() {
      const { answer } = this;
      if (!answer) return;
      this.scene = Math.min(this.scene + 1, answer.playout.length - 1);
      const told = answer.playout[this.scene]?.text;
      if (told && !(answer.right && this.scene === 0)) this.message = { tone: "", text: told };
      if (!answer.right || this.scenesLeft > 0) return;
      if (answer.then) Object.assign(this, { question: answer.then, tried: new Set(), answer: undefined, scene: -1 });
      else this.solved = true;
    },

    retry() {
      Object.assign(this, { scene: -1, message: { tone: "wrong", text: this.answer?.reason } });
    },

    hint() {
      if (!this.answer?.right) this.scene = -1;
      this.message = { tone: "hint", text: this.question.hint };
    },
  };
}
