import { drawCall } from "../play/choosing.js";
import { showDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { radios } from "../ui/inputs.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {Kit} from "../ui/types.js" */
/** @import {Offer} from "../play/types.js" */
/** @import {Caller} from "./types.js" */

/**
 * Every call of every player: those out of turn, and those that the rules refuse.
 * @param {Element} root
 * @param {Kit} kit
 * @param {Caller[]} callers
 * @param {number} first The seat to begin with.
 * @param {(offer: Offer, explain: (...why: Child[]) => void, close: () => void) => void} make
 */
export function showCalls(root, kit, callers, first, make) {
  const calls = h("div", { class: "own-calls" });
  const why = h("div", { class: "own-why", role: "status" });

  /** @param {...Child} reason */
  function explain(...reason) {
    fill(why, ...reason);
    why.scrollIntoView({ block: "nearest" });
  }

  /** @param {Offer[]} offers */
  function drawCalls(offers) {
    const buttons = offers.map((offer) => drawCall(offer, false, () => make(offer, explain, () => dialog.close())));
    return h("div", { class: "k-buttons" }, ...buttons);
  }

  /** @param {number} seat */
  function choose(seat) {
    const { allowed, refused } = callers[seat];
    fill(why);
    fill(
      calls,
      allowed.length > 0 && h("div", { class: "own-allowed" }, h("p", {}, kit.say("allowed-now")), drawCalls(allowed)),
      refused.length > 0 && h("div", { class: "own-refused" }, h("p", {}, kit.say("not-now")), drawCalls(refused)),
    );
  }
  const names = callers.map(({ name }, value) => ({ value, label: [name] }));
  const seats = radios(kit.say("who-calls"), names, choose);
  seats.set(first);
  choose(first);
  const dialog = showDialog(root, kit, kit.say("calls"), h("div", { class: "k-form" }, seats.element), calls, why);
}
