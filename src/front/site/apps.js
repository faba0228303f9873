import { unpack } from "../engine/unpack.js";
import { h } from "../ui/dom.js";
import { makeHost } from "../ui/host.js";
import { bookModel } from "./models.js";

/** @typedef {(host: import("../ui/types.js").Host, state: any) => void} App */

/**
 * Mounts the widgets that only the book has. A directive leaves each one's name and state on the page.
 * @param {Record<string, App>} apps
 */
export function mountApps(apps) {
  const words = JSON.parse(document.getElementById("app-words")?.textContent ?? "{}");
  return [...document.querySelectorAll("[data-app]")].map((holder) => {
    const state = unpack(JSON.parse(holder.querySelector("script")?.textContent ?? "[]"));
    const model = bookModel({});
    const el = h("div");
    holder.prepend(el);
    apps[holder.getAttribute("data-app") ?? ""](makeHost(model, el, words), state);
    holder.classList.add("mounted");
    return model;
  });
}
