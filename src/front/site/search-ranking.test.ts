import assert from "node:assert/strict";
import { test } from "node:test";
import { type Book, queryOf, type Section, search } from "./search-ranking.ts";

const spellings = {
  "term-herz": ["Herz", "Rot", "HERZ"],
  "term-gruen": ["Grün", "Laub", "GRÜN"],
  "term-di-grian": ["Di Grian", "die Grünen", "di GRIAN"],
  "term-rot": ["Rot", "Herz", "ROT"],
  "term-schaugn": ["Schaugn", "schauen", "SCHAUGN"],
  "term-doppeln": ["doppeln", "DOP-peln"],
  "term-kontra": ["Kontra", "KON-tra"],
  "term-stock": ["Stock", "SCHTOCK"],
};
const entries = Object.entries(spellings).map(([anchor, [said, ...others]]): Section => [anchor, said, `${others}`]);
const book: Book = {
  spellings,
  pages: [
    {
      address: "rules.html",
      chapter: "",
      sections: [
        ["top", "Die grünen Karten", "Die Grünen sind die grünen Karten, die Grünen. Ein Stück Herztrumpf."],
        ["house", "Hausregeln", "Beim contract gilt Grün."],
      ],
    },
    { address: "glossary.html", chapter: "", sections: [["words", "Wörter", ""], ...entries] },
  ],
};

/** The anchors found, with a ~ before one that only sounds alike. */
const found = (typed: string) =>
  search(book, queryOf(typed, "en e n s")).map(({ section, alike }) => `${alike ? "~" : ""}${section[0]}`);

for (const [typed, first] of Object.entries({
  "die Grünen": "term-di-grian",
  GRUEN: "term-gruen",
  grüner: "term-gruen",
  Laub: "term-gruen",
  "den Roten": "term-rot",
  digrian: "term-di-grian",
  "schaun ma": "term-schaugn",
  gedoppelt: "term-doppeln",
  "Haus Regeln": "house",
  Trümpfe: "top",
})) {
  test(`"${typed}" leads to ${first}`, () => assert.equal(found(typed)[0], first));
}

test("a misheard word comes before a longer word that holds it", () => {
  assert.deepEqual(found("contra"), ["~term-kontra", "house"]);
});

test("a word that the book has is not taken for a misheard one", () => {
  assert.deepEqual(found("Stück"), ["top"]);
});

test("a page is listed once, by its best section", () => {
  assert.equal(found("Grün").filter((anchor) => !anchor.startsWith("term-")).length, 1);
});

test("marks alone and unknown words find nothing", () => {
  for (const typed of ["(*", "xyzzy", "ich"]) assert.deepEqual(found(typed), []);
});
