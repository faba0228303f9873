import { h } from "../ui/dom.js";
import { drawShell } from "../ui/shell.js";
import { makeCertificate } from "./certificate.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {Kit, View} from "../ui/types.js" */

/**
 * The end of a path or a round, with the certificate once it has been earned.
 * @param {Kit} kit
 * @param {string} heading
 * @param {Child[]} content
 * @param {{feat: string, fan: string[]} | false} earned
 * @returns {View}
 */
export function finishView(kit, heading, content, earned) {
  const certificate = earned ? makeCertificate(kit, earned.feat, earned.fan) : undefined;
  const parts = [h("h2", {}, heading), ...content, ...(certificate?.elements ?? [])];
  return {
    element: drawShell(heading, [h("div", { class: "k-finish" }, ...parts)]),
    open: () => certificate && document.body.append(certificate.sheet),
    close: () => certificate?.sheet.remove(),
  };
}
