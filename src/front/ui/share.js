import { showDialog } from "./dialog.js";
import { button, fill, h } from "./dom.js";
import { drawQrCode } from "./qr.js";

/** @import {Kit, Model} from "./types.js" */
/** @import {Parcel} from "../play/types.js" */

/** Whether an address leads nowhere on anybody else's device. */
export const isLocal = (/** @type {URL} */ { hostname }) => /^(|localhost|127\.[\d.]+|\[::1\])$/.test(hostname);

/**
 * The whole address of one of the book's pages. Jupyter has none.
 * @param {Model} model
 * @param {string} page
 */
export function addressOf(model, page) {
  const book = model.get("_book");
  return book === undefined ? undefined : new URL(book + page, location.href);
}

/**
 * A link to copy, or to hand to the device's own ways of sending.
 * @param {Kit} kit
 * @param {URL} address
 * @param {string} title Tells whoever gets the link what it is.
 */
export function drawLink(kit, address, title) {
  const field = h("input", { type: "text", readonly: true, value: address.href, "aria-label": kit.say("link") });
  field.addEventListener("focus", () => field.select());
  const news = h("p", { role: "status" });

  async function isCopied() {
    try {
      await navigator.clipboard.writeText(address.href);
      return true;
    } catch {
      field.focus();
      field.select();
      // The old way also works without https, as on a school's own network.
      return document.execCommand("copy");
    }
  }

  /** @param {string[]} failures What went wrong before. */
  async function copy(...failures) {
    const copied = await isCopied();
    news.classList.toggle("k-error", !copied || failures.length > 0);
    fill(news, [...failures, copied ? "copied" : "copy-by-hand"].map((word) => kit.say(word)).join(" "));
    news.scrollIntoView({ block: "nearest" });
  }
  // Closing the device's sheet is no fault.
  const send = () =>
    navigator
      .share({ title, text: title, url: address.href })
      .catch((error) => (error.name === "AbortError" ? undefined : copy("not-sent")));

  return h(
    "div",
    { class: "k-way" },
    h("strong", {}, kit.say("link")),
    field,
    h(
      "div",
      { class: "k-buttons" },
      button({ class: "k-button k-main", "data-action": "copy" }, () => copy(), kit.say("copy")),
      "share" in navigator && button({ class: "k-button", "data-action": "send" }, send, kit.say("send")),
    ),
    news,
    isLocal(address) && h("p", { class: "k-hint" }, kit.say("local-link")),
  );
}

/**
 * A deal as a link, a QR code and a file.
 * @param {Kit} kit
 * @param {Model} model
 * @param {Parcel} parcel
 */
export function drawParcel(kit, model, { fragment, text, file_name, title }) {
  const address = addressOf(model, `own/deal.html#${fragment}`);
  const code = address && drawQrCode(address.href, kit.say("deal-code"));
  const href = `data:application/toml;charset=utf-8,${encodeURIComponent(text)}`;
  const file = h(
    "div",
    { class: "k-way" },
    h("strong", {}, kit.say("file")),
    h("a", { class: "k-button", href, download: file_name }, kit.say("save-file")),
  );
  const note = h("p", { class: "k-hint" }, kit.say(code ? "scan" : "no-code"));
  return h(
    "div",
    { class: "k-share" },
    address && drawLink(kit, address, title),
    file,
    address && h("div", { class: "k-way k-code" }, h("strong", {}, kit.say("deal-code")), code, note),
  );
}

/**
 * @param {Element} root
 * @param {Kit} kit
 * @param {Model} model
 * @param {Parcel} parcel
 */
export function shareInDialog(root, kit, model, parcel) {
  showDialog(root, kit, kit.say("share-deal"), h("p", {}, kit.say("shows-all")), drawParcel(kit, model, parcel));
}
