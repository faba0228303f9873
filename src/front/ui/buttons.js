import { button } from "./dom.js";

export const ICONS = {
  first: "M7 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M17 5v14M6 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
};

/**
 * @param {import("./types.js").Kit} kit
 * @param {string} word The key of its label.
 * @param {() => void} deed
 * @param {boolean} [main]
 */
export function action(kit, word, deed, main = false) {
  return button({ class: main ? "k-button k-main" : "k-button", "data-action": word }, deed, kit.say(word));
}
