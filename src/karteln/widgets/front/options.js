import { h } from "./dom.js";

/** @import {Kit, Model, Story} from "./types.js" */

/**
 * Whose eyes, and which faces.
 * @param {Kit} kit
 * @param {Story} story
 * @param {Model} model
 */
export function makeOptions(kit, story, model) {
  const eyes = h(
    "select",
    { "aria-label": kit.say("eyes") },
    h("option", {}, kit.say("open-hands")),
    ...story.players.map((name) => h("option", {}, kit.say("one-hand", { name }))),
  );
  const french = h("input", { type: "checkbox" });
  const key = h("p", { class: "k-key" }, kit.say("french-key"));
  eyes.addEventListener("change", () => {
    model.set("seat", eyes.selectedIndex === 0 ? null : eyes.selectedIndex - 1);
    model.save_changes();
  });
  french.addEventListener("change", () => {
    model.set("faces", french.checked ? "french" : "german");
    model.save_changes();
  });
  return {
    element: h("div", { class: "k-options" }, eyes, h("label", {}, french, kit.say("french")), key),
    update() {
      eyes.selectedIndex = (model.get("seat") ?? -1) + 1;
      french.checked = model.get("faces") === "french";
      key.hidden = model.get("faces") === story.faces;
    },
  };
}
