// Every key that the book stores, with its shape. The privacy page lists them.

import * as v from "valibot";
import { type Draft, DraftSchema, type SavedMatch, SavedMatchSchema } from "../engine/wire.ts";
import { type Area, device, tab } from "./store.ts";

export const SETTINGS = "karteln.settings";
export const PROGRESS = "karteln.progress";
export const MATCH = "karteln.match.";
export const SHELF = "karteln.shelf.";

const format = v.literal(1);

function declare<Schema extends v.GenericSchema>(area: Area, key: string, schema: Schema) {
  return area.store<v.InferOutput<Schema>>(key, (value) => v.is(schema, value));
}

const isWhole = ({ game, tables, players, names, scores, steps }: Draft) =>
  game in tables &&
  Math.min(names.length, scores.length) >= players &&
  steps.length > 0 &&
  steps.slice(1).every(({ seat, move }) => seat !== undefined && move !== undefined);

const draft = v.pipe(DraftSchema() as v.GenericSchema<Draft>, v.check(isWhole));
const match = SavedMatchSchema() as v.GenericSchema<SavedMatch>;

const item = v.union([
  v.object({ format, changed: v.number(), kind: v.literal("deal"), draft }),
  v.object({ format, changed: v.number(), kind: v.literal("table"), link: v.string() }),
  v.object({ format, changed: v.number(), kind: v.literal("match"), game: v.string(), match }),
]);
export type Item = v.InferOutput<typeof item>;

const stars = v.object({
  format,
  // Stages, as PATH/NAME. Names that this edition does not have are kept.
  stars: v.optional(v.array(v.string())),
  // How often in a row each word was known; 0 is one that was missed.
  words: v.optional(v.record(v.string(), v.number())),
});
export type Progress = v.InferOutput<typeof stars>;
export const isProgress = (value: unknown): value is Progress => v.is(stars, value);

const maybeTrue = v.optional(v.boolean());
const choices = v.object({
  format,
  faces: v.optional(v.string()),
  waits: maybeTrue,
  quick: maybeTrue,
  sound: maybeTrue,
});

/** The stores of one device. */
export function storesIn(area: Area) {
  return {
    area,
    settings: declare(area, SETTINGS, choices),
    progress: declare(area, PROGRESS, stars),
    match: (game: string) => declare(area, MATCH + game, match),
    item: (id: string) => declare(area, SHELF + id, item),
    // These two move onto the shelf.
    onlyDraft: declare(area, "karteln.draft", draft),
    onlyTables: declare(area, "karteln.table", v.object({ format, links: v.array(v.unknown()) })),
  };
}

export type Stores = ReturnType<typeof storesIn>;
export const kept = storesIn(device);

export const typed = declare(tab, "karteln.typed", v.object({ format, text: v.string() }));

/** The notices about the device's voices that have been shown. */
export const told = declare(tab, "karteln.told", v.object({ format, notices: v.array(v.string()) }));

/** What the language switch hands to the other edition: `section` counts headings, and `depth` is how far into it. */
export const handOver = declare(
  tab,
  "karteln.switch",
  v.object({ format, page: v.string(), state: v.unknown(), section: v.number(), depth: v.optional(v.number()) }),
);
