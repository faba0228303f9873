// One file with all that a device keeps. Restoring it only ever adds.

import * as v from "valibot";
import { isProgress, MATCH, PROGRESS, SETTINGS, SHELF, type Stores, storesIn } from "./kept.ts";
import { moveOntoShelf, putAway } from "./shelf.ts";
import { FORMAT, openArea, parsed } from "./store.ts";

export const LARGEST_BACKUP = 20_000_000; // in bytes; a browser stores a quarter as many characters

const OURS = "karteln.";
const backup = v.object({
  karteln: v.literal("backup"),
  format: v.literal(FORMAT),
  values: v.record(v.pipe(v.string(), v.startsWith(OURS)), v.string()),
});
const newerBackup = v.object({ karteln: v.literal("backup"), format: v.pipe(v.number(), v.gtValue(FORMAT)) });

/** Values are copied as text, so those that this edition cannot read are saved too. */
export function backupOf({ area }: Stores) {
  const values = Object.fromEntries(area.keys(OURS).map((key) => [key, area.textOf(key)]));
  return JSON.stringify({ karteln: "backup", format: FORMAT, values }, null, 1);
}

/** A device that has no storage at all, and so holds these values in memory. */
function holding(values: Record<string, string>) {
  const area = openArea(() => ({}) as Storage);
  for (const [key, text] of Object.entries(values)) area.put(key, text);
  return storesIn(area);
}

function addProgress({ progress }: Stores, saved: { stars?: string[]; words?: Record<string, number> }) {
  const { stars = [], words = {} } = progress.get() ?? {};
  const best = Object.entries(saved.words ?? {}).map(([word, times]) => [word, Math.max(times, words[word] ?? 0)]);
  progress.set({
    format: 1,
    stars: [...new Set([...(saved.stars ?? []), ...stars])],
    words: { ...words, ...Object.fromEntries(best) },
  });
  return !progress.trouble();
}

/** Tells whether it is on the device now. */
function restoreOne(stores: Stores, saved: Stores, key: string, text: string) {
  const here = stores.area.textOf(key);
  if (here === null || here === text) return stores.area.put(key, text);
  if (key === SETTINGS) return true;
  const progress = parsed(text);
  if (key === PROGRESS && isProgress(progress)) return addProgress(stores, progress);
  const game = key.slice(MATCH.length);
  const match = key.startsWith(MATCH) && saved.match(game).get();
  if (match) return putAway(stores, { kind: "match", game, match });
  const item = key.startsWith(SHELF) && saved.item(key.slice(SHELF.length)).get();
  if (!item) return stores.area.setAside(key, text);
  const { format: _, changed, ...content } = item;
  // Changed since the backup, so the reader gets both.
  return here.endsWith(JSON.stringify(content).slice(1)) || putAway(stores, content, changed);
}

/** Tells whether there was room for them all. */
export function restoreValues(stores: Stores, values: Record<string, string>) {
  const saved = holding(values);
  const results = Object.entries(values).map(([key, text]) => restoreOne(stores, saved, key, text));
  moveOntoShelf(stores);
  return results.every(Boolean);
}

export function restore(stores: Stores, text: string): "restored" | "no-room" | "no-backup" | "backup-newer" {
  const file = parsed(text);
  if (v.is(backup, file)) return restoreValues(stores, file.values) ? "restored" : "no-room";
  return v.is(newerBackup, file) ? "backup-newer" : "no-backup";
}
