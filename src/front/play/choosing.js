import { button, h } from "../ui/dom.js";

/** @import {Kit} from "../ui/types.js" */
/** @import {Offer} from "./types.js" */

/**
 * The cards that are picked after one more tap. A second tap puts a card back.
 * @param {{cards: string[]}[]} offers
 * @param {string[]} picked
 * @param {string} card
 */
export function pickedAfter(offers, picked, card) {
  if (picked.includes(card)) return picked.filter((other) => other !== card);
  const size = offers.find((offer) => offer.cards.includes(card))?.cards.length ?? 1;
  return [...picked, card].slice(-size);
}

/**
 * @param {Offer[]} offers
 * @param {string[]} picked
 */
export function offersWith(offers, picked) {
  return offers.filter(({ cards }) => cards.length === picked.length && cards.every((card) => picked.includes(card)));
}

/**
 * A call in dialect, with its meaning beneath.
 * @param {Offer} offer
 * @param {boolean} hinted
 * @param {(offer: Offer) => void} make
 */
export function drawCall(offer, hinted, make) {
  const attributes = { class: "k-button k-call", "data-move": offer.move, "data-hinted": hinted };
  const words = offer.said
    ? [h("strong", { lang: "de" }, offer.said), " ", h("small", {}, offer.meaning)]
    : [h("strong", {}, offer.meaning)];
  return button(attributes, () => make(offer), ...words);
}

/**
 * The names that a wild card can be given, as a row of cards for each suit.
 * @param {Kit} kit
 * @param {Offer[]} offers
 * @param {string | undefined} hinted
 * @param {(offer: Offer) => void} make
 */
export function drawNames(kit, offers, hinted, make) {
  const suits = [...new Set(offers.map(({ named = "" }) => named[0]))];
  const rows = suits.map((suit) => {
    const ofSuit = offers.filter(({ named }) => named?.startsWith(suit));
    const cards = ofSuit.map((offer) => {
      const picture = h("img", { src: kit.art(offer.named ?? ""), alt: kit.cardName(offer.named ?? "") });
      return button({ "data-move": offer.move, "data-hinted": offer.move === hinted }, () => make(offer), picture);
    });
    return h("div", {}, ...cards);
  });
  const question = kit.say("name-weli");
  return h("div", { class: "k-names", role: "group", "aria-label": question }, h("p", {}, question), ...rows);
}
