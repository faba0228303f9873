// A table's house rules as the fragment of a link, as docs/own-deals.md describes. It needs no engine:
// what a rule may be is looked up in the form that the engine declared.

import type { GameForm, RuleQuestion, TableRules } from "../engine/wire.ts";

export type NamedTable = TableRules & { game: string; name: string };
type Form = Pick<GameForm, "game" | "rules">;

const FORMAT = 1;
export const LONGEST_TABLE_NAME = 60;

export const usualRules = (form: Form): TableRules => ({
  rules: Object.fromEntries(form.rules.map(({ key, usual }) => [key, usual])),
  french: false,
});

export function tableLink({ game, name, rules, french }: NamedTable, form: Form) {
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

/** A link ends in its game's name, so what clings to that belongs to the sentence round it. */
const withoutPunctuation = (link: string) =>
  link.replace(/(&game=[a-z]+(?:-[a-z]+)*)(?:%[0-9A-F]{2}|[^\w&=%])+$/i, "$1");

/** Gives nothing where the fragment is about something else. */
export function readTableLink(hash: string, forms: Form[]): NamedTable | { fault: string } | undefined {
  if (!hash.startsWith("#rules=")) return undefined;
  const pairs = new URLSearchParams(withoutPunctuation(hash.slice(1)));
  const { rules: format, game, table = "", faces, ...given } = Object.fromEntries(pairs);
  if (Number(format) > FORMAT) return { fault: "rules-newer" };
  const damaged = { fault: "rules-damaged" };
  const form = forms.find((other) => other.game === game);
  if (!form || Number(format) !== FORMAT || table.length > LONGEST_TABLE_NAME) return damaged;
  if (faces !== undefined && faces !== "french") return damaged;
  const { rules } = usualRules(form);
  for (const [key, text] of Object.entries(given)) {
    const rule = form.rules.find((other) => other.key === key);
    const value = rule && valueIn(text, rule);
    if (value === undefined) return damaged;
    rules[key] = value;
  }
  return { game, name: table, rules, french: faces === "french" };
}

/** The value that a text stands for, if the rule has it. */
export function valueIn(text: string, { answers, number }: RuleQuestion) {
  if (!number) return answers.find(({ value }) => String(value) === text)?.value;
  return /^\d+$/.test(text) && Number(text) >= number.low && Number(text) <= number.high ? Number(text) : undefined;
}
