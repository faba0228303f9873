// Which places in the book fit a query, best first.

import { soundingLike } from "./misheard.ts";
import { fits, isFormOf, mainWords, stemOf, wordsOf } from "./search-words.ts";

export type Section = [anchor: string, heading: string, text: string];
export type Page = { address: string; chapter: string; sections: Section[] };
export type Book = {
  pages: Page[];
  /** By a glossary entry's anchor: its heading, its other names, and last its sound. */
  spellings: Record<string, string[]>;
};
export type Query = { words: string[]; main: string[]; stems: string[] };
export type Hit = { page: Page; section: Section; score: number; alike?: boolean };

// To be called by the query outweighs any number of mentions.
const CALLED = { heading: 100, otherName: 80, formOfHeading: 60, formOfOtherName: 40 };
const GLOSSARY_FACTOR = 1.6;

export function queryOf(text: string, endings: string): Query {
  const words = wordsOf(text);
  const main = mainWords(words);
  return { words, main, stems: main.map((word) => stemOf(word, endings)) };
}

/** Every glossary entry that fits, and of any other page its best section. */
export function search(book: Book, query: Query): Hit[] {
  if (!query.words.length) return [];
  const bestFirst = (one: Hit, other: Hit) => other.score - one.score;
  const hits = book.pages
    .flatMap((page) =>
      page.sections
        .map((section) => ({ page, section, score: called(book, section, query) + mentioned(page, section, query) }))
        .filter(({ score }) => score > 0)
        .sort(bestFirst)
        .filter(({ section }, place) => place === 0 || isTerm(section)),
    )
    .sort(bestFirst);
  // Only what the book does not have can be misheard: "contra" means Kontra rather than contract.
  if (hits.some(({ section }) => called(book, section, query) || hasTheVeryWords(section, query))) return hits;
  const alike = misheard(book, query);
  return [...alike, ...hits.filter((hit) => !alike.some(({ section }) => section === hit.section))];
}

const isTerm = ([anchor]: Section) => anchor.startsWith("term-");

/** Spaces do not count, so "digrian" is Di Grian and "Haus Regeln" is Hausregeln. */
function called(book: Book, [anchor, heading]: Section, { words }: Query) {
  const isQuery = (name: string[]) => name.join("") === words.join("");
  const names = book.spellings[anchor]?.slice(0, -1).map(wordsOf) ?? [];
  if (isQuery(wordsOf(heading))) return CALLED.heading;
  if (names.some(isQuery)) return CALLED.otherName;
  const place = names.findIndex((name) => isFormOf(words, name));
  if (place < 0) return 0;
  return place === 0 ? CALLED.formOfHeading : CALLED.formOfOtherName;
}

function mentioned(page: Page, section: Section, { words, main, stems }: Query) {
  const [heading, text] = [wordsOf(section[1]), wordsOf(section[2])];
  const around = wordsOf(`${page.chapter} ${page.sections[0][1]}`);
  const count = (among: string[], stem: string) => among.filter((word) => fits(word, stem)).length;
  if (!stems.every((stem) => count([...heading, ...text, ...around], stem))) return 0;
  let score = words.length > 1 && ` ${text.join(" ")} `.includes(` ${words.join(" ")} `) ? 10 : 0;
  for (const [place, stem] of stems.entries()) {
    const whole = heading.includes(main[place]) ? 10 : Number(text.includes(main[place])) * 3;
    score += whole + Math.min(count(heading, stem), 1) * 6 + Math.min(count(text, stem), 3);
  }
  return isTerm(section) ? score * GLOSSARY_FACTOR : score;
}

function hasTheVeryWords([, heading, text]: Section, { main, stems }: Query) {
  const there = wordsOf(`${heading} ${text}`);
  return main.every((word, place) => there.includes(word) || there.includes(stems[place]));
}

function misheard(book: Book, { words }: Query): Hit[] {
  const anchors = soundingLike(
    words,
    Object.entries(book.spellings).map(([anchor, names]) => [
      anchor,
      names.map((name) => wordsOf(name.replaceAll("-", ""))),
    ]),
  );
  return book.pages.flatMap((page) =>
    page.sections
      .filter(([anchor]) => anchors.includes(anchor))
      .map((section) => ({ page, section, score: 0, alike: true })),
  );
}
