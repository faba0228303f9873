import { readSettings, saveSettings } from "./storage.js";

/**
 * One choice of faces for the whole book: its switch, its widgets and its pictures.
 * @param {import("../ui/types.js").Model[]} models
 */
export function followFaces(models) {
  const switches = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".faces-switch input"));

  /** @param {string} faces */
  function show(faces) {
    for (const box of switches) box.checked = faces === "french";
    for (const model of models) model.set("faces", faces);
    for (const picture of document.querySelectorAll("[data-art*='/']:not([data-fixed])")) {
      const subject = picture.getAttribute("data-art")?.split("/")[1];
      const address = `${document.documentElement.dataset.artUrl}${faces}/${subject}.svg`;
      picture.setAttribute(picture instanceof HTMLImageElement ? "src" : "href", address);
    }
  }

  /** @param {string} faces */
  function choose(faces) {
    saveSettings({ faces });
    show(faces);
  }

  // Otherwise each deal keeps the faces that it was written for.
  if (readSettings().faces === "french") show("french");
  // Only the reader's own tap is a choice: a game of Buurnleggen changes its faces too.
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(".faces-switch input, .k-faces")) {
      choose(target.checked ? "french" : "german");
    }
  });
}
