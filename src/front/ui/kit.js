import { h } from "./dom.js";

/** @import {Kit, Model} from "./types.js" */

// In a name, these would turn the rest of the sentence round.
const DIRECTION_CHANGES = /[\u202a-\u202e\u2066-\u2069]/g;

/**
 * @param {string} sentence
 * @param {Record<string, unknown>} facts One for each {placeholder}.
 */
export function filledIn(sentence, facts) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => String(facts[name]).replace(DIRECTION_CHANGES, ""));
}

/**
 * @param {Model} model
 * @param {Record<string, string>} words
 * @param {Record<string, string>} cardNames
 * @returns {Kit}
 */
export function makeKit(model, words, cardNames = {}) {
  return {
    say: (key, facts = {}) => filledIn(words[key], facts),
    inBook: model.get("_book") !== undefined,
    cardName: (card) => cardNames[card],
    art(subject) {
      const name = subject === "back" ? subject : `${model.get("faces")}/${subject}`;
      const svg = model.get("_art")?.[name];
      return svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : `${model.get("_art_url")}${name}.svg`;
    },
    link(page, word) {
      const book = model.get("_book");
      return book !== undefined && h("a", { href: book + page }, words[word]);
    },
  };
}
