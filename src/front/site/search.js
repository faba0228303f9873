import { fill, h } from "../ui/dom.js";
import { soundingLike } from "./misheard.js";
import { wordsIn } from "./words.js";

/** @typedef {[anchor: string, heading: string, text: string]} Section */
/** @typedef {{address: string, chapter: string, sections: Section[]}} Page */
/** @typedef {{page: Page, section: Section, score: number, alike?: boolean}} Hit */

const SHORTEST_STEM = 4;
const EXCERPT = { before: 60, length: 190 };

/**
 * The same for Grün, gruen and grun.
 * @param {string} text
 */
const folded = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}’'\u00ad]/gu, "")
    .replace(/ß/g, "ss")
    .replace(/([aou])e/g, "$1");

/** @type {(text: string) => string[]} */
const wordsOf = (text) => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];

export function showSearch() {
  const holder = document.getElementById("search-results");
  const query = new URLSearchParams(location.search).get("q")?.trim();
  if (!holder || !query) return;
  const say = wordsIn(holder);
  for (const box of document.getElementsByName("q")) box.setAttribute("value", query);
  /** @type {Page[] | undefined} */
  const index = Reflect.get(window, "searchIndex");
  if (!index) return fill(holder, h("p", { role: "alert" }, say("no-index")));
  const ending = new RegExp(`(?<stem>.{${SHORTEST_STEM},}?)(${say("endings").replaceAll(" ", "|")})$`);
  const words = wordsOf(query);
  const stems = words.map((word) => word.replace(ending, "$<stem>"));
  const hits = words.length ? withMisheard(find(index, words, stems), index, words, stems) : [];
  const count = say(["none", "one"][hits.length] ?? "many", { query, count: hits.length });
  const items = hits.map((hit) => drawHit(hit, stems, say("alike")));
  fill(holder, h("p", { role: "status", class: "search-summary" }, count), h("ul", { class: "search" }, ...items));
}

/**
 * Every glossary entry that fits, and of any other page its best section.
 * @param {Page[]} index
 * @param {string[]} words
 * @param {string[]} stems
 * @returns {Hit[]}
 */
function find(index, words, stems) {
  /** @type {(one: Hit, other: Hit) => number} */
  const bestFirst = (one, other) => other.score - one.score;
  return index
    .flatMap((page) =>
      page.sections
        .map((section) => ({ page, section, score: scoreOf(page, section, words, stems) }))
        .filter(({ score }) => score > 0)
        .sort(bestFirst)
        .filter(({ section }, place) => place === 0 || isTerm(section)),
    )
    .sort(bestFirst);
}

/**
 * Adds the glossary entries that sound like the words. They come first unless the book has those very words:
 * "contra" means Kontra rather than contract.
 * @param {Hit[]} hits
 * @param {Page[]} index
 * @param {string[]} words
 * @param {string[]} stems
 * @returns {Hit[]}
 */
function withMisheard(hits, index, words, stems) {
  /** @type {Record<string, string[]>} */
  const spellings = Reflect.get(window, "searchSpellings") ?? {};
  const anchors = soundingLike(
    words,
    Object.entries(spellings).map(([anchor, names]) => [
      anchor,
      names.map((name) => wordsOf(name.replaceAll("-", ""))),
    ]),
  );
  const alike = index.flatMap((page) =>
    page.sections
      .filter((section) => anchors.includes(section[0]) && !hits.some((hit) => hit.section === section))
      .map((section) => ({ page, section, score: 0, alike: true })),
  );
  const speltRight = hits.some(({ section }) => {
    const there = wordsOf(`${section[1]} ${section[2]}`);
    return words.every((word, place) => there.includes(word) || there.includes(stems[place]));
  });
  return speltRight ? [...hits, ...alike] : [...alike, ...hits];
}

/** @param {Section} section */
const isTerm = ([anchor]) => anchor.startsWith("term-");

/**
 * A stem counts inside a longer word too, since German joins its words: Trumpf finds Herztrumpf.
 * @param {Page} page
 * @param {Section} section
 * @param {string[]} words
 * @param {string[]} stems
 */
function scoreOf(page, section, words, stems) {
  const [heading, text] = [wordsOf(section[1]), wordsOf(section[2])];
  const around = wordsOf(`${page.chapter} ${page.sections[0][1]}`);
  /** @type {(among: string[], stem: string) => number} */
  const count = (among, stem) => among.filter((word) => fits(word, stem)).length;
  if (!stems.every((stem) => count([...heading, ...text, ...around], stem))) return 0;
  let score = heading.join(" ") === words.join(" ") ? 20 : 0;
  for (const [place, stem] of stems.entries()) {
    const whole = heading.includes(words[place]) ? 10 : Number(text.includes(words[place])) * 3;
    score += whole + Math.min(count(heading, stem), 1) * 6 + Math.min(count(text, stem), 3);
  }
  return isTerm(section) ? score * 1.6 : score;
}

/** @type {(word: string, stem: string) => boolean} */
const fits = (word, stem) => (stem.length < SHORTEST_STEM ? word.startsWith(stem) : word.includes(stem));

/**
 * @param {Hit} hit
 * @param {string[]} stems
 * @param {string} soundsAlike
 */
function drawHit({ page, section, alike }, stems, soundsAlike) {
  const [anchor, heading, text] = section;
  const [top] = page.sections;
  const trail = [page.chapter, section !== top && top[1], alike && soundsAlike].filter(Boolean).join(" › ");
  const link = h("a", { href: section === top ? page.address : `${page.address}#${anchor}` }, heading);
  return h("li", {}, trail && h("small", {}, trail), link, h("p", { class: "context" }, ...excerpt(text, stems)));
}

/**
 * The words around the first that fits, with those that fit marked.
 * @param {string} text
 * @param {string[]} stems
 */
function excerpt(text, stems) {
  /** @param {string} piece */
  const found = (piece) => stems.some((stem) => fits(folded(piece), stem));
  const first = [...text.matchAll(/[\p{L}\p{N}’]+/gu)].find(([word]) => found(word))?.index ?? 0;
  const start = text.lastIndexOf(" ", first - EXCERPT.before) + 1;
  const end = `${text} `.indexOf(" ", Math.min(start + EXCERPT.length, text.length));
  const pieces = text.slice(start, end).split(/([\p{L}\p{N}’]+)/u);
  return [
    start > 0 && "… ",
    ...pieces.map((piece) => (found(piece) ? h("mark", {}, piece) : piece)),
    end < text.length && " …",
  ];
}
