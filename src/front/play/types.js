// The shapes of what Python sends in live play; they mirror karteln/_coach/live.

/**
 * @typedef {{seat: number, move: string, said?: string, meaning?: string, cards: string[], named?: string}} Offer
 * @typedef {{game: string, faces: string, card_names: Record<string, string>, heading: string,
 *   table: import("../ui/types.js").Table, nearest: number, largest_hand: number, log: string[], prompt: string,
 *   offers: Offer[], people: {seat: number, label: string, awaited?: boolean}[], bots_next?: boolean,
 *   call_open?: boolean, hand_on?: boolean, can_cover?: boolean, can_undo?: boolean, open_hands?: boolean,
 *   scoring: string[], totals: string[][], match_over?: boolean, cheer?: boolean, sheet: string[][],
 *   choices: Choices}} Screen
 * @typedef {{seats: {name: string, person: boolean}[], level: string, deals: number,
 *   rules: Record<string, Value>, french: boolean}} Choices
 * @typedef {{text: string, seat: number, move?: string}} Hint
 * @typedef {{id: string, value?: unknown[], saved?: object, error?: string}} Reply
 * @typedef {boolean | number | string} Value
 * @typedef {{rules: Record<string, Value>, french: boolean}} HouseRules
 * @typedef {{fragment: string, text: string, file_name: string, title: string}} Parcel
 * @typedef {{key: string, question: string, usual: Value, answers?: {value: Value, text: string}[], low?: number,
 *   high?: number}} Rule
 * @typedef {{game: string, title: string, words: Record<string, string>, seatings: string[][],
 *   usual_players: number, names: string[], longest_name: number, most_deals: number,
 *   levels: {value: string, name: string, about: string}[],
 *   sets: {name: string, about: string, rules: Record<string, Value>, french: boolean}[], rules: Rule[]}} Form
 */

export {};
