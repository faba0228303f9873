import { h } from "./dom.js";

/** @import {Child} from "./dom.js" */

let groups = 0;

/**
 * One question with radio buttons.
 * @template Value
 * @param {string} question
 * @param {{value: Value, label: Child[]}[]} answers
 * @param {(value: Value) => void} onChange
 * @param {string} [style]
 */
export function radios(question, answers, onChange, style = "k-chips") {
  groups += 1;
  const inputs = answers.map(({ value }) => {
    const input = h("input", { type: "radio", name: `karteln-${groups}` });
    input.addEventListener("change", () => onChange(value));
    return input;
  });
  const labels = answers.map(({ label }, index) => h("label", {}, inputs[index], h("span", {}, ...label)));
  return {
    element: h("fieldset", { class: style }, h("legend", {}, question), ...labels),
    /** @param {Value} chosen */
    set(chosen) {
      for (const [index, { value }] of answers.entries()) inputs[index].checked = value === chosen;
    },
  };
}

/**
 * What is not a number goes to the engine as it was typed, and the engine says what is wrong with it.
 * @param {string} question
 * @param {number | undefined} min
 * @param {number | undefined} max
 * @param {(value: number | string) => void} onChange
 */
export function numberField(question, min, max, onChange) {
  const input = h("input", { type: "number", inputmode: "numeric", min, max });
  input.addEventListener("input", () =>
    onChange(Number.isNaN(input.valueAsNumber) ? input.value : input.valueAsNumber),
  );
  return {
    element: h("label", { class: "k-number" }, question, input),
    /** @param {unknown} value */
    set(value) {
      input.value = String(value);
    },
  };
}

/**
 * @param {string} label
 * @param {(checked: boolean) => void} onChange
 */
export function checkbox(label, onChange) {
  const input = h("input", { type: "checkbox" });
  input.addEventListener("change", () => onChange(input.checked));
  return { element: h("label", { class: "k-check" }, input, label), input };
}
