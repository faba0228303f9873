import { h } from "../ui/dom.js";
import { checkbox } from "../ui/inputs.js";
import { save } from "../ui/model.js";

/** @import {Kit, Model, Story} from "../ui/types.js" */

/**
 * @param {Kit} kit
 * @param {Model} model
 */
export function makeFacesSwitch(kit, model) {
  const french = checkbox(kit.say("french"), (checked) => save(model, "faces", checked ? "french" : "german"));
  french.input.classList.add("k-faces");
  const key = h("p", { class: "k-key" }, kit.say("french-key"));
  return {
    elements: [french.element, key],
    /** @param {string} spoken The faces that the text speaks of. */
    update(spoken) {
      french.input.checked = model.get("faces") === "french";
      key.toggleAttribute("hidden", model.get("faces") === spoken);
    },
  };
}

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
  eyes.addEventListener("change", () => save(model, "seat", eyes.selectedIndex === 0 ? null : eyes.selectedIndex - 1));
  const faces = makeFacesSwitch(kit, model);
  return {
    element: h("div", { class: "k-options" }, eyes, ...faces.elements),
    update() {
      const chosen = (model.get("seat") ?? -1) + 1;
      if (eyes.selectedIndex !== chosen) eyes.selectedIndex = chosen;
      faces.update(story.faces);
    },
  };
}
