import { button, h } from "../ui/dom.js";
import { drawStar } from "./trail.js";

/** @import {Kit} from "../ui/types.js" */

const LONGEST_NAME = 40;

/**
 * The name is kept nowhere. `sheet` is what the page prints for as long as it is in the document.
 * @param {Kit} kit
 * @param {string} feat
 * @param {string[]} fan
 */
export function makeCertificate(kit, feat, fan) {
  const date = new Date().toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
  const [preview, sheet] = ["certificate", "certificate certificate-sheet"].map((style) =>
    h(
      "div",
      { class: style },
      h("div", { class: "certificate-suits" }, ...[..."EGHS"].map((suit) => h("img", { src: kit.art(suit), alt: "" }))),
      h("strong", {}, kit.say("certificate")),
      h("p", { class: "certificate-name" }),
      h("p", {}, feat),
      h("div", { class: "certificate-fan" }, ...fan.map((card) => h("img", { src: kit.art(card), alt: "" }))),
      h("div", {}, drawStar(), drawStar(), drawStar()),
      h("p", {}, kit.say("certificate-date", { date })),
    ),
  );
  const name = h("input", { type: "text", maxlength: LONGEST_NAME, autocomplete: "off" });
  name.addEventListener("input", () => {
    for (const copy of [preview, sheet]) copy.querySelector(".certificate-name")?.replaceChildren(name.value);
  });
  const printing = button({ class: "k-button" }, () => print(), kit.say("print"));
  const form = h("div", { class: "k-form k-naming" }, h("label", {}, kit.say("your-name"), name), printing);
  return { elements: [form, preview], sheet };
}
