import { unpack } from "../engine/unpack.js";
import { fill, h } from "../ui/dom.js";
import { drawParcel } from "../ui/share.js";

/** @import {Parcel} from "../play/types.js" */
/** @import {Desk, Parts} from "./types.js" */

/**
 * @param {Desk} desk
 * @returns {Parts}
 */
export function shareStage(desk) {
  const { kit, host } = desk;
  const sheet = h("div", { class: "own-sheet" });

  async function open() {
    const reply = await desk.ask(() => ({ action: "share" }));
    if (!sheet.isConnected) return;
    if (reply.conflict || reply.mend) return desk.stumble(reply);
    if (!reply.value) return fill(sheet, h("p", { class: "k-error", role: "alert" }, reply.error));
    const parcel = /** @type {Parcel} */ (unpack(reply.value));
    const watch = h(
      "a",
      { class: "k-button", "data-action": "watch", href: `deal.html#${parcel.fragment}` },
      kit.say("watch"),
    );
    fill(sheet, h("p", {}, kit.say("share-help")), watch, drawParcel(kit, host.model, parcel));
  }
  return { stage: [sheet], open };
}
