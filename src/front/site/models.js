import { toEngine } from "../engine/engine.ts";
import { standInModel } from "../ui/model.js";
import { readSettings, saveSettings } from "./storage.js";

/**
 * A model that knows where the book lies, and keeps the reader's settings.
 * @param {Partial<import("../ui/types.js").State>} state
 */
export function bookModel(state) {
  const { edition, artUrl } = document.documentElement.dataset;
  const { waits, quick } = readSettings();
  const usual = { step: 0, seat: null, faces: "german", _lang: document.documentElement.lang };
  const shared = { _book: edition, _art_url: artUrl, _waits: waits !== false, _quick: quick === true };
  const model = standInModel({ ...usual, ...state, ...shared }, toEngine);
  model.on("change:_waits", () => saveSettings({ waits: model.get("_waits") }));
  model.on("change:_quick", () => saveSettings({ quick: model.get("_quick") }));
  return model;
}
