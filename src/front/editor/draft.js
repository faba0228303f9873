// The deal that is being recorded, as this device keeps it. docs/own-deals.md describes the format.

/** @import {Draft, DraftStep, Setting, Stage, TableForm} from "./types.js" */

export const DRAFT_KEY = "karteln.draft";
export const FORMAT = 1;
/** @type {Stage[]} */
export const STAGES = ["table", "cards", "moves", "share"];

/**
 * @param {TableForm[]} forms
 * @returns {Draft}
 */
export function newDraft(forms) {
  const [{ game, usual_players, names }] = forms;
  const tables = forms.map(({ game, rules }) => [
    game,
    { rules: Object.fromEntries(rules.map(({ key, usual }) => [key, usual])), french: false },
  ]);
  return {
    format: FORMAT,
    game,
    players: usual_players,
    names: [...names],
    tables: Object.fromEntries(tables),
    scores: names.map(() => 0),
    stock: 0,
    title: "",
    headings: {},
    cards: {},
    steps: [{}],
    stage: "table",
    step: 0,
  };
}

/**
 * A new deal at the same table.
 * @param {Draft} draft
 * @param {TableForm[]} forms
 * @returns {Draft}
 */
export function followingDraft({ game, players, names, tables }, forms) {
  return { ...newDraft(forms), ...structuredClone({ game, players, names, tables }) };
}

/**
 * Whether a draft holds something of the reader's that another one lacks.
 * @param {Draft} draft
 * @param {Draft} other
 * @param {TableForm[]} forms
 */
export function wouldLose(draft, other, forms) {
  const fresh = newDraft(forms);
  const work = /** @type {const} */ (["names", "tables", "scores", "stock", "title", "headings", "cards", "steps"]);
  return work.some((key) => [fresh, other].every((kept) => JSON.stringify(kept[key]) !== JSON.stringify(draft[key])));
}

/**
 * @param {Setting} draft
 * @returns {Setting}
 */
export const settingOf = ({ game, players, tables, scores, stock, cards }) =>
  structuredClone({ game, players, tables, scores, stock, cards });

/**
 * The comment that a reader of this language sees. An opened record may have one for each language.
 * @param {DraftStep} step
 * @param {string} language
 */
export const commentOn = (step, language) => step.told?.[language] ?? step.comment ?? "";

/**
 * @param {DraftStep} step
 * @param {string} language
 * @param {string} text
 */
export function setComment(step, language, text) {
  if (step.told?.[language] === undefined) step.comment = text;
  else step.told[language] = text;
}

/** @typedef {(value: any) => boolean} Check */
/** @type {Check} */
const text = (value) => typeof value === "string";
/** @type {Check} */
const typed = (value) => text(value) || typeof value === "number";
/** @type {Check} */
const flag = (value) => typeof value === "boolean";
/** @type {Check} */
const count = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {Check} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(check: Check) => Check} */
const maybe = (check) => (value) => value === undefined || check(value);
/** @type {(check: Check, least?: number) => Check} */
const listOf =
  (check, least = 0) =>
  (value) =>
    Array.isArray(value) && value.length >= least && value.every(check);
/** @type {(check: Check) => Check} */
const tableOf = (check) => (value) => isObject(value) && Object.values(value).every(check);
/** @type {(checks: Record<string, Check>) => Check} */
const shape = (checks) => (value) =>
  isObject(value) && Object.entries(checks).every(([key, check]) => check(value[key]));

/**
 * @param {any} stored
 * @param {TableForm[]} forms
 * @returns {stored is Draft}
 */
export function isDraft(stored, forms) {
  const seats = forms[0].names.length;
  const fields = shape({
    tables: tableOf(shape({ rules: tableOf((value) => typed(value) || flag(value)), french: flag })),
    scores: listOf(typed, seats),
    stock: typed,
    cards: tableOf(listOf(text)),
  });
  /** @type {Check} */
  const isSetting = (value) =>
    fields(value) &&
    value.game in value.tables &&
    forms.some(({ game, seatings }) => game === value.game && seatings.some(({ length }) => length === value.players));
  const notes = { comment: maybe(text), pause: maybe(flag), phrase: maybe(text), told: maybe(tableOf(text)) };
  const rest = shape({
    format: (value) => value === FORMAT,
    names: listOf(text, seats),
    title: text,
    headings: tableOf(shape({ title: text, lesson: text })),
    steps: (steps) => listOf(shape(notes), 1)(steps) && steps.slice(1).every(shape({ seat: count, move: text })),
    stage: (value) => STAGES.includes(value),
    step: count,
    sound: maybe(isSetting),
  });
  return isSetting(stored) && rest(stored);
}
