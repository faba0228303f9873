// The shapes of what Python sends; they mirror karteln/_coach/table.py and story.py.
// Python leaves out empty and false fields.

/**
 * @typedef {{text: string, rule: string}} Why
 * @typedef {{card?: string, mark?: string, caption?: string, why?: Why, place?: string}} Slot
 * @typedef {{said: string, meaning?: string, sound: string, term: string}} Bubble
 * @typedef {{name: string, notes: string[], hand: Slot[], front: Slot[], on_turn?: boolean,
 *   tappable?: boolean, bubble?: Bubble}} Seat
 * @typedef {{label: string, value?: string, note?: string, sign?: string, tone?: string}} Tile
 * @typedef {{label: string, slots: Slot[], style?: string}} Pile
 * @typedef {{sign: string, label: string, slots: Slot[]}} Row
 * @typedef {{seats: Seat[], tiles: Tile[], rows: Row[], piles: Pile[]}} Table
 * @typedef {{table: Table, narration: string, secret?: boolean}} Frame
 * @typedef {{seat: number, prompt: string, offers: import("../play/types.js").Offer[], made: string}} Pause
 * @typedef {{label: string, commentary?: string, card?: string, mover?: number, pause?: Pause, frames: Frame[]}} Step
 * @typedef {{title: string, game: string, faces: string, players: string[], steps: Step[], scoring: string[],
 *   totals: string[][], card_names: Record<string, string>, words: Record<string, string>,
 *   moments: number[]}} Story
 */

/**
 * The widget's model. In the book, `_book` is the address of this edition and `_art_url` that of the
 * shared card pictures; in Jupyter, `_art` holds the pictures themselves.
 * @typedef {{step: number, seat: number | null, faces: string, _story?: unknown[], _record?: string,
 *   _form?: import("../play/types.js").Form, _lang?: string, _saved?: object | null, _waits: boolean, _quick: boolean,
 *   _art?: Record<string, string>, _art_url?: string, _book?: string}} State
 * @typedef {{
 *   get: <K extends keyof State>(key: K) => State[K],
 *   set: <K extends keyof State>(key: K, value: State[K]) => void,
 *   save_changes: () => void,
 *   send: (message: object) => void,
 *   on: (event: string, listener: (message: any) => void) => void,
 *   off: (event: string, listener: (message: any) => void) => void,
 * }} Model
 */

/**
 * A table as it is set before the reader: `nearest` sits at the bottom, and each hand has room for `largestHand` cards.
 * @typedef {{table: Table, nearest: number, largestHand: number}} Layout
 */

/**
 * What the reader's own doings add to a table. Each names cards, or empty places.
 * @typedef {object} Marks
 * @property {string[]} [picked]
 * @property {string[]} [hinted]
 * @property {Record<string, "right" | "wrong">} [verdicts]
 * @property {(verdict: "right" | "wrong") => string} [spoken] A verdict in words, for a screen reader.
 * @property {boolean} [magnified] Whether the styles may use each card's picture again, as `--k-art`.
 */

/**
 * A widget shows one view at a time: a walkthrough, the form before a match, or a match.
 * @typedef {{element: HTMLElement, open: () => void, close: () => void}} View
 * @typedef {{word: string, action: () => void}} Exit The button that leads out of a view.
 * @typedef {{element: HTMLElement, model: Model, words: Record<string, string>,
 *   show: (view: View) => void, close: () => void,
 *   choices?: import("../play/types.js").Choices, engine: ReturnType<typeof import("../engine/line.js").connect>}} Host
 */

/**
 * What every part of the widget needs in order to draw.
 * @typedef {object} Kit
 * @property {(key: string, facts?: Record<string, string | number>) => string} say
 * @property {(subject: string) => string} art The address of a card, a suit sign or the back.
 * @property {(card: string) => string} cardName
 * @property {boolean} inBook
 * @property {(page: string, word: string) => HTMLElement | false} link Into the book, where there is one.
 * @property {(name: string) => (() => void) | undefined} [tapOn] What a tap on a card or place outside a hand in play does.
 */

export {};
