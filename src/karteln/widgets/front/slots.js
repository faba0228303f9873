import { button, h } from "./dom.js";

/** @import {Kit, Slot} from "./types.js" */

/**
 * Draws the cards of one place on the table.
 * @param {Kit} kit
 * @param {Slot[]} slots
 * @param {string} place Names the place, so that face-down cards can be told apart from step to step.
 * @param {(slot: Slot) => void} [onTap]
 */
export function drawSlots(kit, slots, place, onTap) {
  return slots.map((slot, index) => {
    const attributes = { class: "k-slot", "data-mark": slot.mark };
    const tap = onTap ? () => onTap(slot) : kit.tapOn?.(slot.place ?? slot.card ?? "");
    if (!slot.card) {
      const empty = { ...attributes, class: "k-slot k-empty", "data-place": slot.place };
      if (tap && slot.place) return button(empty, tap, slot.caption, h("span", { class: "k-unseen" }, slot.place));
      return h("span", { ...empty, "aria-hidden": "true" }, slot.caption);
    }
    const state = slot.mark === "playable" || slot.mark === "winning" ? `, ${kit.say(slot.mark)}` : "";
    const picture = h("img", {
      src: kit.art(slot.card),
      alt: kit.cardName(slot.card) + state,
      draggable: "false",
      decoding: "sync",
    });
    const caption = slot.caption && h("span", { class: "k-caption" }, slot.caption);
    const keyed = { ...attributes, "data-card": slot.card === "back" ? `back ${place} ${index}` : slot.card };
    return tap ? button(keyed, tap, picture, caption) : h("span", keyed, picture, caption);
  });
}

/**
 * @param {Kit} kit
 * @param {string} suit
 */
export function drawSign(kit, suit) {
  return h("img", { class: "k-sign", src: kit.art(suit), alt: "" });
}
