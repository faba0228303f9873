// The shapes of what Python sends and takes; they mirror karteln/_coach/own. Python leaves out empty fields.

/** @import {Host, Kit, Table} from "../ui/types.js" */
/** @import {Form, HouseRules, Offer, Reply, Value} from "../play/types.js" */

/**
 * @typedef {Omit<Form, "words" | "levels" | "most_deals"> & {stock_under: {key: string, value: Value}[],
 *   number_answers: Record<string, {one: string, other: string}>}} TableForm
 * @typedef {{seat?: number, move?: string, comment?: string, pause?: boolean, phrase?: string,
 *   told?: Record<string, string>}} DraftStep
 * @typedef {{game: string, players: number, tables: Record<string, HouseRules>, scores: (number | string)[],
 *   stock: number | string, cards: Record<string, string[]>}} Setting All that decides whether a move is legal.
 * @typedef {"table" | "cards" | "moves" | "share"} Stage
 * @typedef {Setting & {format: number, names: string[], title: string, steps: DraftStep[],
 *   headings: Record<string, {title: string, lesson: string}>, stage: Stage, step: number, sound?: Setting}} Draft
 *
 * @typedef {{key: string, label: string, slots: string[], note?: string, first: number}} Place
 * @typedef {{places: Place[], place: string, pack: string[], card_names: Record<string, string>, news?: string,
 *   ready?: boolean}} DealingScreen
 * @typedef {{name: string, allowed: Offer[], refused: Offer[]}} Caller
 * @typedef {{step: number, labels: string[], card_names: Record<string, string>, table: Table,
 *   largest_hand: number, narration?: string, prompt: string, turn?: number, offers: Offer[], callers: Caller[],
 *   scoring: string[], totals: string[][]}} StepScreen
 * @typedef {{key: string, value?: Value, question: string, answer: string}} Remedy
 * @typedef {{text: string, rule?: string, remedies: Remedy[], about_cards?: boolean}} Objection
 * @typedef {{heading: string, objection: Objection, keep: number, drop: string, refit?: string}} Conflict
 * @typedef {{line: string, rules: {question: string, answer: string}[]}} About
 * @typedef {Reply & {changes?: Partial<Draft>, mend?: Stage, question?: string, objection?: unknown[],
 *   conflict?: unknown[], text?: string, notice?: string}} OwnReply
 */

/**
 * What the editor's stages share.
 * @typedef {object} Desk
 * @property {Host} host
 * @property {Kit} kit
 * @property {Record<string, string>} cardNames
 * @property {TableForm[]} forms
 * @property {Draft} draft
 * @property {() => void} save
 * @property {(request: () => object, hear?: (reply: OwnReply) => void) => Promise<OwnReply>} ask Waits its
 *   turn, and makes the reply's changes. `hear` has the reply before the next request is made.
 * @property {(stage: Stage, message?: string) => void} go
 * @property {(reply: OwnReply) => void} stumble Shows the error or conflict that keeps a stage from opening.
 *
 * @typedef {{stage: import("../ui/dom.js").Child[], panel?: import("../ui/dom.js").Child[],
 *   open?: (root: HTMLElement) => void, redraw?: () => void, tell?: (message?: string) => void}} Parts What a
 *   stage puts into the editor's frame. With `tell`, it has its own place for the message that it opens with.
 */

export {};
