/** @import {Kit, Model, Story} from "./types.js" */

/**
 * @param {Model} model
 * @param {Story} story
 * @returns {Kit}
 */
export function makeKit(model, story) {
  return {
    say: (key, facts = {}) => story.words[key].replace(/\{(\w+)\}/g, (_, name) => String(facts[name])),
    cardName: (card) => story.card_names[card],
    art(subject) {
      const name = subject === "back" ? subject : `${model.get("faces")}/${subject}`;
      const svg = model.get("_art")?.[name];
      return svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : `${model.get("_art_url")}${name}.svg`;
    },
  };
}
