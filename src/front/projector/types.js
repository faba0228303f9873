/**
 * @typedef {object} Slide
 * @property {import("../ui/types.js").Table} table
 * @property {string} [heading]
 * @property {string} [text]
 * @property {boolean} [asks] The heading is a question for the class.
 * @property {{label?: string, said?: string, right?: boolean}[]} [choices]
 * @property {string[]} [right] The cards and places that are the answer.
 * @property {number[]} [covered] The seats whose hands it hides.
 *
 * @typedef {object} Deck
 * @property {string} title
 * @property {(slide: number) => string} [label] What the bar shows in place of the title.
 * @property {string} game
 * @property {string[]} players Whose hands the teacher can cover.
 * @property {((flipped: Set<number>) => Slide)[]} slides `flipped` holds the seats that the teacher has turned over.
 * @property {number} first
 * @property {(slide: number) => void} [leave]
 */

export {};
