// A table's house rules as the fragment of a link, as docs/own-deals.md describes. It needs no engine:
// what a rule may be is read from the form that the engine declared.

/** @import {Form, HouseRules, Rule} from "./types.js" */
/** @typedef {HouseRules & {game: string, name: string}} TableRules */

const FORMAT = 1;
export const LONGEST_TABLE_NAME = 60;

/**
 * @param {TableRules} table
 * @param {Pick<Form, "rules">} form
 */
export function tableLink({ game, name, rules, french }, form) {
  const changed = form.rules.filter(({ key, usual }) => rules[key] !== usual);
  const pairs = [
    ["rules", String(FORMAT)],
    ...(name ? [["table", name]] : []),
    ...changed.map(({ key }) => [key, String(rules[key])]),
    ...(french ? [["faces", "french"]] : []),
    // The game comes last, so that a link that is cut short cannot pass for a whole one.
    ["game", game],
  ];
  return new URLSearchParams(pairs).toString();
}

/**
 * @param {string} hash
 * @param {Pick<Form, "game" | "rules">[]} forms
 * @returns {TableRules | {fault: string} | undefined} Nothing where the fragment is about something else.
 */
export function readTableLink(hash, forms) {
  if (!hash.startsWith("#rules=")) return undefined;
  const { rules: format, game, table = "", faces, ...given } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  if (Number(format) > FORMAT) return { fault: "rules-newer" };
  const damaged = { fault: "rules-damaged" };
  const form = forms.find((other) => other.game === game);
  if (!form || Number(format) !== FORMAT || table.length > LONGEST_TABLE_NAME) return damaged;
  if (faces !== undefined && faces !== "french") return damaged;
  const rules = Object.fromEntries(form.rules.map(({ key, usual }) => [key, usual]));
  for (const [key, text] of Object.entries(given)) {
    const rule = form.rules.find((other) => other.key === key);
    const value = rule && valueIn(text, rule);
    if (value === undefined) return damaged;
    rules[key] = value;
  }
  return { game, name: table, rules, french: faces === "french" };
}

/**
 * The value that a text stands for, if the rule has it.
 * @param {string} text
 * @param {Rule} rule
 */
export function valueIn(text, { answers, low = 0, high = 0 }) {
  if (answers) return answers.find(({ value }) => String(value) === text)?.value;
  return /^\d+$/.test(text) && Number(text) >= low && Number(text) <= high ? Number(text) : undefined;
}

/** Once a link is taken in, a reload must not bring it up again. */
export function dropFragment() {
  history.replaceState(history.state, "", location.pathname + location.search);
}
