import { sketch } from "./sketch.js";

/** @import {Kit, Marks, Slot} from "../ui/types.js" */

/**
 * Draws the cards of one place on the table.
 * @param {Kit} kit
 * @param {Marks} marks
 * @param {Slot[]} slots
 * @param {string} place Names the place, so that face-down cards can be told apart from step to step.
 * @param {(slot: Slot) => void} [onTap]
 */
export function drawSlots(kit, marks, slots, place, onTap) {
  return slots.map((slot, index) => {
    const name = slot.place ?? slot.card ?? "";
    const key = slot.card === "back" ? `back ${place} ${index}` : (slot.card ?? index);
    const verdict = marks.verdicts?.[name];
    const attributes = {
      key,
      class: slot.card ? "k-slot" : "k-slot k-empty",
      "data-card": slot.card && key,
      "data-place": slot.card ? undefined : slot.place,
      "data-mark": slot.mark,
      "data-verdict": verdict,
      "data-hinted": marks.hinted?.includes(name),
      // A relative address would be taken from the style sheet's folder.
      style:
        marks.magnified && key === slot.card ? `--k-art:url("${new URL(kit.art(key), location.href)}")` : undefined,
    };
    const content = slot.card ? drawCard(kit, slot.card, slot) : [slot.caption];
    const tap = (slot.card || slot.place) && (onTap ? () => onTap(slot) : kit.tapOn?.(name));
    const spoken = [tap && !slot.card && slot.place, verdict && marks.spoken?.(verdict)].filter(Boolean).join("");
    const unseen = spoken && sketch("span", { class: "k-unseen" }, spoken);
    const role = tap ? asButton(tap, marks.picked?.includes(name)) : { "aria-hidden": !slot.card && "true" };
    return sketch("span", { ...attributes, ...role }, ...content, unseen);
  });
}

/**
 * A real button would be a new element whenever the turn moves on, and two hands would be painted again.
 * @param {() => void} tap
 * @param {boolean} [picked]
 */
function asButton(tap, picked) {
  return { role: "button", tabindex: 0, "aria-pressed": picked && "true", onclick: tap };
}

/**
 * Like a real button, a card answers Enter on the way down and Space on the way up.
 * @param {KeyboardEvent} event
 */
export function press(event) {
  const { key, target } = event;
  if ((key !== "Enter" && key !== " ") || !(target instanceof HTMLElement && target.matches(".k-slot"))) return;
  event.preventDefault();
  if (event.type === (key === "Enter" ? "keydown" : "keyup") && !event.repeat) target.click();
}

/**
 * @param {Kit} kit
 * @param {string} card
 * @param {Slot} slot
 */
function drawCard(kit, card, { mark, caption }) {
  const state = mark === "playable" || mark === "winning" ? `, ${kit.say(mark)}` : "";
  return [
    sketch(
      "span",
      { class: "k-face" },
      sketch("img", { src: kit.art(card), alt: kit.cardName(card) + state, draggable: "false", decoding: "sync" }),
    ),
    caption && sketch("span", { class: "k-caption" }, caption),
  ];
}

/**
 * @param {Kit} kit
 * @param {string} suit
 */
export function drawSign(kit, suit) {
  return sketch("img", { class: "k-sign", src: kit.art(suit), alt: "" });
}
