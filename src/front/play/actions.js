import { action } from "../ui/buttons.js";
import { button } from "../ui/dom.js";
import { drawCall, drawNames, offersWith } from "./choosing.js";

/** @import {Kit} from "../ui/types.js" */
/** @import {Hint, Offer, Screen} from "./types.js" */

/**
 * @typedef {object} Moment What the reader is in the middle of.
 * @property {Screen} screen
 * @property {string[]} picked
 * @property {Hint} [hint]
 * @property {() => void} [goOn] Set while the opponents wait for the reader.
 *
 * @typedef {object} Deeds
 * @property {(request: object) => void} send
 * @property {(offer: Offer) => void} make
 * @property {() => void} unpick
 * @property {() => void} lookBack
 * @property {import("../ui/types.js").Exit} exit
 */

/**
 * The buttons for all that can be done just now.
 * @param {Kit} kit
 * @param {Moment} moment
 * @param {Deeds} deeds
 */
export function drawActions(kit, { screen, picked, hint, goOn }, { send, make, unpick, lookBack, exit }) {
  /** @type {(word: string, action: () => void, main?: boolean) => HTMLElement} */
  const control = (word, deed, main = true) => action(kit, word, deed, main);
  const cover = () => send({ action: "pass-tablet" });

  if (screen.totals.length > 0) {
    const onward = screen.match_over
      ? control(exit.word, exit.action)
      : control("next-deal", () => send({ action: "next-deal" }));
    return [onward, control("look-back", lookBack, false)];
  }
  const chosen = picked.length > 0 ? offersWith(screen.offers, picked) : [];
  if (chosen[0]?.named) return [drawNames(kit, chosen, hint?.move, make), control("cancel", unpick, false)];
  if (chosen[0]) return [control("lay-away", () => make(chosen[0]))];
  return [
    screen.hand_on ? control("hand-on", cover) : goOn && control("go-on", goOn),
    ...screen.offers
      .filter((offer) => offer.cards.length === 0)
      .map((offer) => drawCall(offer, offer.move === hint?.move && offer.seat === hint.seat, make)),
    ...screen.people.map(({ seat, label, awaited }) =>
      button({ class: awaited ? "k-button k-main" : "k-button" }, () => send({ action: "pass-tablet", seat }), label),
    ),
    screen.can_cover && !screen.hand_on && control("cover", cover, false),
  ];
}

/**
 * Where the keyboard's focus goes next. It never lands on somebody's hand who is not awaited.
 * @param {HTMLElement} root
 * @param {Screen} screen
 * @returns {HTMLElement | null}
 */
export function likeliestControl(root, screen) {
  const others = screen.people.length > 0 ? [] : ["[data-mark=playable]", ".k-actions button"];
  const found = [".k-names button", ".k-actions .k-main", ...others].map((choice) => root.querySelector(choice));
  return /** @type {HTMLElement | undefined} */ (found.find(Boolean)) ?? null;
}
