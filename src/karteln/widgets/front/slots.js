import { h } from "preact";

/** @import {Kit, Marks, Slot} from "./types.js" */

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
      "data-hinted": marks.hinted?.includes(name) ? "" : undefined,
      style: marks.magnified && key === slot.card ? `--k-art:url("${kit.art(key)}")` : undefined,
    };
    const content = slot.card ? drawCard(kit, slot.card, slot) : [slot.caption];
    const tap = (slot.card || slot.place) && (onTap ? () => onTap(slot) : kit.tapOn?.(name));
    const spoken = [tap && !slot.card && slot.place, verdict && marks.spoken?.(verdict)].filter(Boolean).join("");
    const unseen = spoken && h("span", { class: "k-unseen" }, spoken);
    if (!tap)
      return h("span", { ...attributes, "aria-hidden": slot.card ? undefined : true }, ...content, unseen || null);
    const pressed = marks.picked?.includes(name) || undefined;
    return h(
      "button",
      { ...attributes, type: "button", "aria-pressed": pressed, onClick: tap },
      ...content,
      unseen || null,
    );
  });
}

/**
 * @param {Kit} kit
 * @param {string} card
 * @param {Slot} slot
 */
function drawCard(kit, card, { mark, caption }) {
  const state = mark === "playable" || mark === "winning" ? `, ${kit.say(mark)}` : "";
  return [
    h("img", { src: kit.art(card), alt: kit.cardName(card) + state, draggable: false, decoding: "sync" }),
    caption && h("span", { class: "k-caption" }, caption),
  ];
}

/**
 * @param {Kit} kit
 * @param {string} suit
 */
export function drawSign(kit, suit) {
  return h("img", { class: "k-sign", src: kit.art(suit), alt: "" });
}
