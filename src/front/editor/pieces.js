// What the editor, the viewer and the table's rules have in common.

import { makeRules } from "../play/rules.js";
import { action } from "../ui/buttons.js";
import { showDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { radios } from "../ui/inputs.js";

/** @import {Kit} from "../ui/types.js" */
/** @import {HouseRules} from "../play/types.js" */
/** @import {TableForm} from "./types.js" */

/**
 * Asks before something is lost. Any way out but `yes` keeps it.
 * @param {Element} root
 * @param {Kit} kit
 * @param {string} question
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function isSure(root, kit, question, yes) {
  const answers = [action(kit, yes, () => dialog.close(yes), true), action(kit, "keep", () => dialog.close())];
  const buttons = h("div", { class: "k-buttons" }, ...answers);
  const dialog = showDialog(root, kit, kit.say("sure"), h("p", { id: "own-question" }, question), buttons);
  dialog.setAttribute("aria-describedby", "own-question");
  answers[1].focus();
  return new Promise((done) => dialog.addEventListener("close", () => done(dialog.returnValue === yes)));
}

/**
 * @param {string} label
 * @param {string} value
 * @param {number} longest
 * @param {(text: string) => void} onChange
 */
export function textField(label, value, longest, onChange) {
  const input = h("input", { type: "text", value, maxlength: longest, autocomplete: "off" });
  input.addEventListener("input", () => onChange(input.value));
  return h("label", { class: "own-field" }, label, input);
}

/**
 * The game and its house rules. Each game keeps its own rules while another is chosen.
 * @param {Kit} kit
 * @param {TableForm[]} forms
 * @param {{game: string, tables: Record<string, HouseRules>}} chosen Follows the reader.
 * @param {(form: TableForm) => void} onChange
 * @param {(form: TableForm) => void} [onGame] Hears of another game, in place of `onChange`.
 */
export function makeGameChoice(kit, forms, chosen, onChange, onGame = onChange) {
  const current = () => forms.find(({ game }) => game === chosen.game) ?? forms[0];
  const rules = h("div", { class: "own-rules" });

  /** @param {string} game */
  function show(game) {
    chosen.game = game;
    const fields = makeRules(kit, current());
    fields.set(chosen.tables[game] ?? { rules: {}, french: false });
    chosen.tables[game] = fields.read();
    fill(rules, fields.sets, fields.details);
  }
  const titles = forms.map(({ game, title }) => ({ value: game, label: [title] }));
  const games = radios(kit.say("game"), titles, (game) => {
    show(game);
    onGame(current());
  });
  for (const event of ["input", "change"]) rules.addEventListener(event, () => onChange(current()));
  games.element.classList.add("own-games");
  games.set(chosen.game);
  show(chosen.game);
  return { games: games.element, rules, current };
}

/**
 * Follows the address, now and whenever it changes. A jump within the page, as by the skip link, is no new link.
 * @param {(hash: string) => void} follow
 */
export function followAddress(follow) {
  const isJump = () => document.getElementById(location.hash.slice(1)) !== null;
  addEventListener("hashchange", ({ oldURL }) => {
    if (isJump()) history.replaceState(history.state, "", oldURL);
    else follow(location.hash);
  });
  follow(isJump() ? "" : location.hash);
}
