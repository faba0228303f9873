import { h } from "../ui/dom.js";
import { dealEditor } from "./editor.js";
import { tableRules } from "./table-rules.js";
import { dealViewer } from "./viewer.js";

/** @type {import("../site/apps.js").App} */
function dealLink(host, { address }) {
  const link = h("a", { class: "k-button k-main", href: address }, host.words.watch);
  host.show({ element: h("div", { class: "karteln" }, link), open() {}, close() {} });
}

export const ownApps = { dealEditor, dealLink, dealViewer, tableRules };
