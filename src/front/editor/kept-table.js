// The rules of the reader's own table, as this device keeps them. docs/own-deals.md describes the format.

import { readTableLink } from "../play/table-link.js";
import { read, write } from "../site/storage.js";

/** @import {TableRules} from "../play/table-link.js" */
/** @import {TableForm} from "./types.js" */

const TABLE_KEY = "karteln.table";
const FORMAT = 1;

/**
 * One for each game, the latest first. What cannot be read is passed over.
 * @param {TableForm[]} forms
 * @returns {(TableRules & {link: string})[]}
 */
export function keptTables(forms) {
  const stored = read(TABLE_KEY);
  /** @type {unknown[]} */
  const links = stored?.format === FORMAT && Array.isArray(stored.links) ? stored.links : [];
  return links.flatMap((link) => {
    if (typeof link !== "string") return [];
    const table = readTableLink(`#${link}`, forms);
    return table && "game" in table ? [{ ...table, link }] : [];
  });
}

/**
 * @param {string} game
 * @param {string} link The fragment of the table's link.
 * @param {TableForm[]} forms
 */
export function keepTable(game, link, forms) {
  const others = keptTables(forms).filter((table) => table.game !== game);
  write(TABLE_KEY, { format: FORMAT, links: [link, ...others.map((table) => table.link)] });
}
