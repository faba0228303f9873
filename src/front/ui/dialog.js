import { ICONS } from "./buttons.js";
import { button, h, icon } from "./dom.js";

/** @import {Child} from "./dom.js" */
/** @import {Kit} from "./types.js" */

/**
 * A sheet in front of a view. Closing it gives the focus back.
 * @param {Element} root
 * @param {Kit} kit
 * @param {string} title
 * @param {...Child} content
 */
export function showDialog(root, kit, title, ...content) {
  const cross = icon(ICONS.close);
  const close = button({ class: "k-close", "aria-label": kit.say("close") }, () => dialog.close(), cross);
  const dialog = h(
    "dialog",
    { class: "k-dialog", "aria-label": title },
    h("div", { class: "k-dialog-head" }, h("strong", {}, title), close),
    ...content,
  );
  // The view behind has keys of its own.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => dialog.remove());
  root.append(dialog);
  dialog.showModal();
  return dialog;
}
