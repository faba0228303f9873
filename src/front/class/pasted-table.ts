// Turns what was pasted into rows of cells, and tells which of them may hold a name.

import Papa from "papaparse";

const LONGEST_CELL = 200;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const ORNAMENTS = /<\/?\w+[^<>@]*>|["„“”«»\p{Cc}\p{So}\p{Emoji_Modifier}]|\u200d|\ufe0f/gu;
const NUMBERING = /^(?:[^\p{L}]+|[a-z][.)]\s+|o\s+)/u;
// From a date, an e-mail address, a street or a remark on, nothing belongs to the name.
const PAST_THE_NAME =
  /\s*[([*].*|\s(?:[-–—:]\s|geb\.|born\s|\S*[\d@]|\S+(?:str\.|straße|strasse|gasse|weg|platz)\s*\d).*/iu;
const NAME = /^\p{L}[\p{L}\p{M} .,'’`´‑-]*$/u;
const NO_CHILD =
  /^(?:klasse(?:n(?:liste|leit|lehr)\S*)?|class|gruppe|group|year|schuljahr|\S*schule|\S*liste|list|lehrer(?:in)?|lehrkraft|teacher|summe|gesamt|anzahl|total|seite|stand(?=:| \d)|sep(?==))(?!\p{L})|:$/iu;

export const tidy = (text: string) => text.normalize("NFC").replace(INVISIBLE, "").replace(/\s+/g, " ").trim();

const NO_NAMES = [
  /^\d+\.?\s*\p{L}+\.?,? \d{2,4}$|^\p{L}+\.? \d{1,2},? \d{4}$/u, // 1. April 2018
  /^\d{4,5} /, // 94032 Passau
  /^(?:(?:am|an der|im|in der|auf dem|zum|zur) [^\d,]+|\S*(?:str\.|straße|strasse|gasse|weg|platz)|\S+ (?:str\.|straße|weg|platz))\s*\d/i,
  /^\d+\w? .* (?:road|street|lane|avenue)\b/i,
];

const bare = (cell: string) => tidy(cell.replace(ORNAMENTS, "")).replace(NUMBERING, "");

/** Whether a line that starts with this cell is a title or a sum. */
export const isRemark = (cell: string) => NO_CHILD.test(bare(cell));

/** The name in a cell, or "" if it has none. */
export function nameIn(cell: string) {
  if (cell.length > LONGEST_CELL || isRemark(cell) || NO_NAMES.some((form) => form.test(cell))) return "";
  // That is how a list tells two Annas apart.
  if (/^\p{L}+ [1-3]$/u.test(bare(cell))) return bare(cell);
  const name = bare(cell)
    .replace(PAST_THE_NAME, "")
    .replace(/[\s,;'’]+$|(?<=\p{L}{3})\.$/u, "");
  return NAME.test(name) ? name : "";
}

/** "Huber, Anna" is Anna Huber. */
export function firstNameFirst(name: string) {
  const [last, first] = name.split(/\s*,\s*/);
  return first ? `${first} ${last}` : last;
}

function split(text: string, delimiter: string) {
  const quoted = Papa.parse(text, { delimiter });
  // A stray quotation mark would swallow the lines after it.
  const { data } = quoted.errors.length > 0 ? Papa.parse(text, { delimiter, quoteChar: "\0" }) : quoted;
  return data.map((row) => row.map(tidy)).filter((row) => row.some(Boolean));
}

export const filled = (row: string[]) => row.filter(Boolean);

/** The delimiter that parts most lines. A comma comes last, since "Huber, Anna" may stand in one cell. */
export function tableOf(pasted: string) {
  const text = pasted.replace(/\r\n?|[\u2028\u2029\v]/g, "\n");
  const parted = (rows: string[][]) => rows.filter((row) => row.length > 1).length;
  // Columns that were lined up with spaces, as in a copy from a PDF
  const spaced = split(text.replace(/(?<=\S) {2,}(?=\S)/g, "\t"), "\t");
  const tables = [
    ...["\t", ";", "|"].map((delimiter) => ({ delimiter, rows: split(text, delimiter) })),
    { delimiter: "\t", rows: parted(spaced) > 0.75 * spaced.length ? spaced : [] },
    { delimiter: ",", rows: split(text.replace(/, +"/g, ',"'), ",") },
  ];
  const most = Math.max(...tables.map(({ rows }) => parted(rows)));
  return tables.find(({ rows }) => parted(rows) * 2 > most) ?? tables[0];
}
