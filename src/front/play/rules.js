import { h } from "../ui/dom.js";
import { numberField, radios } from "../ui/inputs.js";

/** @import {Kit} from "../ui/types.js" */
/** @import {Form, HouseRules, Value} from "./types.js" */

/**
 * The named sets, and every house rule. Each follows a change to the other.
 * @param {Kit} kit
 * @param {Pick<Form, "rules" | "sets">} form
 */
export function makeRules(kit, form) {
  /** @type {HouseRules} */
  const chosen = { rules: {}, french: false };
  const ownRules = -1;

  const fields = form.rules.map(({ key, question, answers, low, high }) => {
    /** @param {Value} value */
    function change(value) {
      chosen.rules[key] = value;
      showSet();
    }
    const labelled = answers?.map(({ value, text }) => ({ value, label: [text] }));
    return labelled ? radios(question, labelled, change, "k-answers") : numberField(question, low, high, change);
  });
  const details = h("details", {}, h("summary", {}, kit.say("house-rules")), ...fields.map((field) => field.element));

  function showSet() {
    const fits = (/** @type {typeof chosen} */ { rules, french }) =>
      french === chosen.french && form.rules.every(({ key }) => rules[key] === chosen.rules[key]);
    sets.set(form.sets.findIndex(fits));
  }

  /** @param {typeof chosen} given */
  function set({ rules, french }) {
    chosen.french = french;
    for (const [place, { key, usual }] of form.rules.entries()) {
      chosen.rules[key] = rules[key] ?? usual;
      fields[place].set(chosen.rules[key]);
    }
    showSet();
  }

  /** @param {number} index */
  function chooseSet(index) {
    if (index === ownRules) details.open = true;
    else set(form.sets[index]);
  }
  const named = form.sets.map(({ name, about }, value) => ({ value, label: [name, h("small", {}, about)] }));
  const sets = radios(kit.say("rule-set"), [...named, { value: ownRules, label: [kit.say("own-rules")] }], chooseSet);
  chooseSet(0);
  return { sets: sets.element, details, set, read: () => chosen };
}
