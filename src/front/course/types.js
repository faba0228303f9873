// The shapes of what Python sends; they mirror karteln/_coach/course.

/**
 * @typedef {import("../ui/types.js").Table} Table
 * @typedef {{table: Table, text?: string, prompt?: string, won?: boolean}} Scene
 * @typedef {{right?: boolean, reason: string, taps: string[], label?: string, said?: string, missed?: string,
 *   playout: Scene[], then?: Question}} Option
 * @typedef {{prompt: string, hint: string, table: Table, options: Option[], all_found?: string}} Question
 * @typedef {{name: string, kind: string, title: string, text: string, question: Question, signs?: boolean}} Stage
 * @typedef {{name: string, title: string, stages: Stage[], card_names: Record<string, string>, fan: string[],
 *   fixed_faces?: boolean, onward: {page: string, label: string}[], fork: string,
 *   following?: {page: string, label: string, stages: string[]}[]}} Path
 * @typedef {{key: string, topic: string, questions: Record<string, Question>}} Word
 */

export {};
