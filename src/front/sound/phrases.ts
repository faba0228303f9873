// From what is written to what a voice is given.

import type { Lexicon, SpokenTerm } from "../engine/wire.ts";
import type { Say } from "../ui/words.ts";

/** Dialect. The lexicon knows the rest of a call or table word. */
export type Dialect = Pick<SpokenTerm, "said"> & Partial<Omit<SpokenTerm, "standard">>;

/** `at` selects what lights up in the widget while it is said, so that a child who cannot read finds that answer. */
export type Line = string | (({ text: string } | Dialect) & { at?: string });
export type Lines = Line | false | null | undefined | Lines[];

/** What one voice says in one go. Only dialect has a `term`, which is empty if the glossary lacks it. */
export interface Phrase {
  text: string;
  term?: string;
  isStandard?: boolean;
  at?: string;
}

const QUOTED = /([„“"][^„“”"]+[“”"])/;
const SIGNS: [RegExp, string][] = [
  [/(?<=\d) ?\/ ?(?=\d)/g, "of"],
  [/(?<=\d) ?: ?(?=\d)/g, "against"],
  [/(?<=\d)–(?=\d)/g, "to"],
  [/\+/g, "plus"],
  [/−|(?<![\p{L}\d])[-–](?=\d)/gu, "minus"],
  [/×/g, "times"],
  [/=/g, "equals"],
];

export function inWords(text: string, say: Say) {
  return SIGNS.reduce((so, [sign, word]) => so.replace(sign, ` ${say(`sign.${word}`)} `), text)
    .replace(/(?<=\d)\.\s*$/, "") // or a German voice takes it for an ordinal
    .replace(/\p{Lu}{2,}/gu, (stressed) => stressed.toLowerCase()) // or it is spelt out
    .replace(/\s*·/g, ",")
    .replace(/\s+/g, " ")
    .trim();
}

const bare = (said: string) =>
  said
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, " ")
    .trim();

export const linesIn = (lines: Lines): Line[] => (Array.isArray(lines) ? lines.flatMap(linesIn) : lines ? [lines] : []);

export function phrasesOf(lines: Lines, { terms, loans }: Pick<Lexicon, "terms" | "loans">, say: Say): Phrase[] {
  const lookUp = (said: string) => terms.find((term) => bare(term.said) === bare(said));

  const loan = (word: string) => (Object.hasOwn(loans, word) ? loans[word] : word);

  function dialect({ said, term, respelled }: Dialect): Phrase {
    const known = lookUp(said);
    return {
      text: respelled || known?.respelled || said,
      term: term ?? known?.term ?? "",
      isStandard: known?.standard,
    };
  }

  /** A term in quotation marks is a phrase of its own. */
  function sentence(text: string) {
    const parts: Phrase[] = [{ text: "" }];
    for (const piece of text.split(QUOTED)) {
      if (QUOTED.test(piece) && lookUp(piece)) parts.push(dialect({ said: piece }), { text: "" });
      else parts[parts.length - 1].text += piece;
    }
    const spoken = (written: string) => inWords(written.replace(/^[\s.,:;!?]+/, "").replace(/\p{L}+/gu, loan), say);
    return parts.map((part) => (part.term === undefined ? { text: spoken(part.text) } : part));
  }

  return linesIn(lines)
    .flatMap((line) => {
      if (typeof line === "string") return sentence(line);
      const phrases = "said" in line ? [dialect(line)] : sentence(line.text);
      return phrases.map((phrase) => ({ ...phrase, at: line.at }));
    })
    .filter(({ text }) => /[\p{L}\d]/u.test(text))
    .filter(({ term }, index, all) => !term || term !== all[index + 1]?.term); // a prompt's last word, and its button
}
