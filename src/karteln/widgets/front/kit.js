import { h } from "./dom.js";

/** @import {Kit, Model} from "./types.js" */

/**
 * @param {Model} model
 * @param {Record<string, string>} words
 * @param {Record<string, string>} cardNames
 * @returns {Kit}
 */
export function makeKit(model, words, cardNames = {}) {
  return {
    say: (key, facts = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => String(facts[name])),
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
