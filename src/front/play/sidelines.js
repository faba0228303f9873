import { fill, h } from "../ui/dom.js";
import { checkbox } from "../ui/inputs.js";
import { save } from "../ui/model.js";
import { drawRow, drawScoring } from "../walkthrough/commentary.js";
import { makeFacesSwitch } from "../walkthrough/options.js";

/** @import {Kit, Model} from "../ui/types.js" */
/** @import {Screen} from "./types.js" */

/**
 * What lies beside the table: the latest moves, the score sheet and the settings.
 * @param {Kit} kit
 * @param {Model} model
 * @param {(open: boolean) => void} openHands
 */
export function makeSidelines(kit, model, openHands) {
  const story = h("div", { class: "k-commentary k-story" });
  const table = h("table");
  const sheet = h("details", { class: "k-sheet" }, h("summary", {}, kit.say("sheet")), table);
  const open = checkbox(kit.say("show-all"), openHands);
  const waits = checkbox(kit.say("waits"), (checked) => save(model, "_waits", checked));
  const quick = checkbox(kit.say("quick"), (checked) => save(model, "_quick", checked));
  const faces = makeFacesSwitch(kit, model);
  const switches = [open.element, waits.element, quick.element, ...faces.elements];
  return {
    story,
    folds: [sheet, h("details", { class: "k-settings" }, h("summary", {}, kit.say("settings")), ...switches)],
    /** @param {Screen} screen */
    update(screen) {
      const earlier = screen.log.slice(0, -1).map((line) => h("p", { class: "k-hint" }, line));
      const over = screen.totals.length > 0;
      fill(story, h("strong", {}, screen.heading), ...(over ? [drawScoring(kit, screen)] : earlier));
      const [names, ...rows] = screen.sheet;
      const heads = names.map((name) => (name ? h("th", { scope: "col" }, name) : h("td")));
      fill(table, h("tr", {}, ...heads), ...rows.map(drawRow));
      if (screen.match_over) sheet.open = true;
      open.input.checked = Boolean(screen.open_hands);
      waits.input.checked = model.get("_waits");
      quick.input.checked = model.get("_quick");
      faces.update(screen.faces);
    },
  };
}
