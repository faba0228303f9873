import { action } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { drawShell } from "../ui/shell.js";
import { isSure } from "./pieces.js";

/** @import {Kit} from "../ui/types.js" */

const TYPED = "karteln.typed";
const FORMAT = 1;

/**
 * Where a deal is chosen, dropped, pasted or typed, and where a faulty one is mended.
 * @param {Kit} kit
 * @param {HTMLElement} status
 * @param {{text: (text: string) => void, file: (file: File) => void}} open
 */
export function makeOpener(kit, status, open) {
  const chooser = h("input", { type: "file", hidden: true });
  const alert = h("p", { class: "k-error", role: "alert" });
  const numbers = h("pre", { "aria-hidden": "true" });
  const plain = { wrap: "off", spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
  const box = h("textarea", { id: "own-text", rows: 10, ...plain });
  let isTyped = false;

  /** @param {string} text */
  function setText(text) {
    if (box.value !== text) box.value = text;
    fill(numbers, Array.from(box.value.split("\n", 9999), (_, index) => index + 1).join("\n"));
  }

  box.addEventListener("input", () => {
    isTyped = box.value.trim() !== "";
    setText(box.value);
    keep(box.value);
  });
  box.addEventListener("scroll", () => numbers.scrollTo(0, box.scrollTop));
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) open.file(chooser.files[0]);
    chooser.value = ""; // so that the same file can be chosen again, once it is mended
  });
  const submit = () => (box.value.trim() ? open.text(box.value) : fill(alert, kit.say("empty")));

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => takeIn(event, event.dataTransfer));
  addEventListener("paste", (event) => takeIn(event, event.clipboardData));

  /**
   * Anywhere on the page. Text that lands in a field is that field's.
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function takeIn(event, data) {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const inField = event.target instanceof Element && event.target.closest("input, textarea");
    // A word processor offers a picture of the text as well.
    const isFile = file && !(text && file.type.startsWith("image/"));
    if (!isFile && (inField || !text?.trim())) return;
    event.preventDefault();
    if (isFile) open.file(file);
    else open.text(text ?? "");
  }

  const sheet = h(
    "div",
    { class: "own-sheet" },
    h(
      "div",
      { class: "own-drop" },
      action(kit, "choose", () => chooser.click(), true),
      kit.say("or-drop"),
      chooser,
    ),
    status,
    alert,
    h("label", { for: box.id }, h("strong", {}, kit.say("paste"))),
    h("div", { class: "own-text" }, numbers, box),
    action(kit, "open", submit, true),
  );
  const element = drawShell(kit.say("open"), [sheet]);
  setText(kept());
  isTyped = box.value !== "";

  return {
    element,
    /**
     * @param {string} [message]
     * @param {string} [text] What the message is about.
     */
    async report(message, text = box.value) {
      fill(alert, message);
      if (text === box.value) return;
      if (isTyped && !(await isSure(element, kit, kit.say("ask-replace"), "replace"))) return;
      isTyped = false;
      setText(text);
      keep("");
    },
  };
}

/**
 * Typed text lasts through a reload, for as long as the tab is open.
 * @param {string} text
 */
function keep(text) {
  try {
    sessionStorage.setItem(TYPED, JSON.stringify({ format: FORMAT, text }));
  } catch {
    // It is still in the box.
  }
}

function kept() {
  try {
    const { format, text } = JSON.parse(sessionStorage.getItem(TYPED) ?? "");
    return format === FORMAT && typeof text === "string" ? text : "";
  } catch {
    return "";
  }
}
