import { ICONS } from "../ui/buttons.js";
import { button, fill, h, icon } from "../ui/dom.js";

/** @import {Kit} from "../ui/types.js" */

/**
 * The slip of paper that answers a tap. It lies across the table from the seat that was tapped.
 * @param {Kit} kit
 */
export function makeNote(kit) {
  const element = h("div", { class: "k-note", role: "status" });
  /** @type {Element | null} */
  let opener = null;

  function hide() {
    if (element.contains(document.activeElement) && opener instanceof HTMLElement) opener.focus();
    fill(element);
    element.dispatchEvent(new Event("close"));
  }

  /**
   * @param {boolean} near Whether it lies on the near side.
   * @param {...import("../ui/dom.js").Child} content
   */
  function show(near, ...content) {
    opener = document.activeElement;
    element.classList.toggle("k-note-near", near);
    const close = button({ class: "k-close", "aria-label": kit.say("close") }, hide, icon(ICONS.close));
    fill(element, h("div", {}, ...content), close);
    element.scrollIntoView({ block: "nearest" });
  }

  const isOpen = () => element.hasChildNodes();
  /** Resolves once no note is being read. */
  const closed = async () => isOpen() && new Promise((done) => element.addEventListener("close", done, { once: true }));

  return { element, show, hide, isOpen, closed };
}
