// Finds the children's names in a list or a spreadsheet. Whatever is a guess is a `Choice`, which the teacher can change.

import { filled, firstNameFirst, isRemark, nameIn, tableOf } from "./pasted-table.ts";

export const LONGEST_LIST = 50_000;
export const LONGEST_NAME = 60;

const MOST_COLUMNS = 200;

export interface Choice {
  /** Whether a line is one child, or each of its cells is. */
  each: "line" | "cell";
  /** Columns, counted from 0. `first` may hold whole names. */
  first: number;
  last?: number;
}

export interface List {
  rows: string[][];
  /** Titles, sums and the header. */
  remarks: string[][];
  /** Those that hold names. No other can be chosen. */
  columns: { index: number; heading?: string; sample: string }[];
  guess: Choice;
  /** Whether the list itself leaves no doubt. */
  isClear: boolean;
}

const HEADINGS = {
  first: /^(?:vornamen?|rufname|firstnames?|givennames?|forenames?|first)$/,
  last: /^(?:nachnamen?|familiennamen?|zuname|surnames?|lastnames?|familynames?|last)$/,
  whole:
    /^(?:namen?|names|(?:nach)?namevorname|vorname(?:nach)?name|vorundnachname|fullname|namedeskindes|kind|kinder|child|children|childsname|schüler(?:in|innen|name)?|(?:pupil|student)s?(?:name)?)$/,
};

const lettersOf = (cell: string) => cell.toLowerCase().replace(/\P{L}/gu, "");
const headed = (row: string[], kind: keyof typeof HEADINGS) =>
  row.findIndex((cell) => HEADINGS[kind].test(lettersOf(cell)));
const isHeader = (row: string[]) => (["first", "last", "whole"] as const).some((kind) => headed(row, kind) >= 0);
const isMost = <Item>(items: Item[], holds: (item: Item) => unknown) => items.filter(holds).length * 2 > items.length;

function headerAt(rows: string[][]) {
  const at = rows.slice(0, 8).findIndex(isHeader);
  // Kind is a surname too, so below other children it heads nothing.
  const isChild = at > 0 && headed(rows[at], "first") < 0 && rows[at].some((cell) => lettersOf(cell) === "kind");
  return isChild && filled(rows[at - 1]).length === filled(rows[at]).length ? -1 : at;
}

function chosenBy(header: string[]): Choice {
  const [first, last, whole] = [headed(header, "first"), headed(header, "last"), headed(header, "whole")];
  // Beside "Vorname", "Name" is the surname.
  const [given, family] = [first, whole, last].filter((index) => index >= 0);
  return { each: "line", first: given, last: first >= 0 && last >= 0 ? last : family };
}

const cellsIn = (rows: string[][], index: number) => filled(rows.map((row) => row[index] ?? ""));

/** Not a column of "m" and "w", or of one town. */
function isVaried(cells: string[]) {
  const repeats = cells.length >= 4 && new Set(cells).size * 2 <= cells.length;
  return !repeats && !isMost(cells, (cell) => /^(?:\p{Ll}{1,3}\.?|\p{L}|ja|nein|yes|no)$/u.test(cell));
}

const isSorted = (cells: string[]) =>
  cells.length > 2 && cells.every((cell, index) => index === 0 || cells[index - 1].localeCompare(cell, "de") <= 0);

function guessed(rows: string[][], named: number[], delimiter: string): Choice {
  const [one = 0, other] = named.filter((index) => isVaried(cellsIn(rows, index)));
  const widths = rows.map((row) => filled(row).length);
  const areAllNames = rows.flatMap(filled).every(nameIn) && named.every((index) => isVaried(cellsIn(rows, index)));
  const areWhole = (index: number) => isMost(cellsIn(rows, index), (cell) => /[ ,]/.test(nameIn(cell)));
  const isRun = delimiter !== "\t" && (Math.max(...widths) > 2 || (areWhole(one) && areWhole(other)));
  if (named.length > 1 && areAllNames && (rows.length === 1 || isRun)) return { each: "cell", first: one, last: other };
  if (other !== one + 1 || areWhole(one)) return { each: "line", first: one };
  // A school sorts by surname, and writes "Huber, Anna".
  const isLastFirst = delimiter === "," || isSorted(cellsIn(rows, one));
  return isLastFirst ? { each: "line", first: other, last: one } : { each: "line", first: one, last: other };
}

/** Behind the first, a column with digits is an address or the like. */
function nameColumns(rows: string[][], indices: number[]) {
  const hasNumber = (cell: string) => /\p{L}.*\d/u.test(cell);
  const named = indices.filter((index) => isMost(cellsIn(rows, index), nameIn));
  return named.filter((index, place) => place === 0 || rows.length === 1 || !isMost(cellsIn(rows, index), hasNumber));
}

export function readList(pasted: string): List {
  const { rows: all, delimiter } = tableOf(pasted);
  const at = headerAt(all);
  const header: string[] | undefined = all[at];
  // A list of several pages repeats its header.
  const isChild = (row: string[], index: number) =>
    index > at && row.join() !== header?.join() && !isRemark(filled(row)[0]);
  const rows = all.filter(isChild);
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map((row) => row.length)));
  const indices = Array.from({ length: width }, (_, index) => index);
  const named = nameColumns(rows, indices);
  const isHeaded = header !== undefined && (header.length > 1 || width === 1);
  const guess = isHeaded ? chosenBy(header) : guessed(rows, named, delimiter);
  const offered = isHeaded ? indices.filter((index) => isHeader([header[index] ?? ""])) : named;
  const columns = offered.map((index) => ({
    index,
    heading: isHeaded ? header[index] : undefined,
    sample: filled(cellsIn(rows, index).map(nameIn)).slice(0, 2).join(", "),
  }));
  return {
    rows,
    remarks: all.filter((row, index) => !isChild(row, index)),
    columns,
    guess,
    isClear: isHeaded || named.length < 2,
  };
}

function namesInRow(row: string[], { each, first, last }: Choice) {
  if (each === "cell")
    return row
      .flatMap((cell) => cell.split(/ (?:und|and|&) /))
      .map(nameIn)
      .map(firstNameFirst);
  const parts = [first, last === first ? undefined : last].map((index) => nameIn(row[index ?? -1] ?? ""));
  // A line of one name, among lines of two
  const alone = filled(row).length === 1 ? nameIn(row[0]) : "";
  return [filled(parts).map(firstNameFirst).join(" ") || firstNameFirst(alone)];
}

/** `leftOut` has the lines in which no child was found. */
export function namesIn({ rows, remarks }: List, choice: Choice) {
  const fits = (name: string) => name !== "" && name.length <= LONGEST_NAME;
  const found = rows.map((row) => namesInRow(row, choice).filter(fits));
  const leftOut = [...remarks, ...rows.filter((_, index) => found[index].length === 0)];
  return { names: found.flat(), leftOut: leftOut.map((row) => filled(row).join(" ")) };
}
