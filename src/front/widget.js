import { unpack } from "./engine/unpack.js";
import { formView } from "./play/form.js";
import { matchView } from "./play/match.js";
import { makeHost, newSeed } from "./ui/host.js";
import { save } from "./ui/model.js";
import { walkthroughView } from "./walkthrough/walkthrough.js";

/** @import {Host, Model, Story} from "./ui/types.js" */

/**
 * An example deal, from any step of which the reader can play on.
 * @param {Host} host
 * @param {Story} story
 */
export function showExample(host, story) {
  const { model } = host;
  const example = walkthroughView(model, story, {
    word: "play-on",
    action() {
      const [record, step, seat] = [model.get("_record"), model.get("step"), model.get("seat")];
      play({ action: "take-over", record, step, seat, seed: newSeed() });
    },
  });

  /** @param {object} request */
  function play(request) {
    const back = () => {
      save(model, "_saved", null);
      host.show(example);
    };
    host.show(matchView(host, request, { word: "to-example", action: back }));
  }

  if (model.get("_saved")) play({ action: "pass-tablet" });
  else host.show(example);
}

/**
 * A Play page. It opens with the match under way, if there is one.
 * @param {Host} host
 * @param {import("./play/types.js").Form} choices
 */
function showPlay(host, choices) {
  const resume = () => play({ action: "pass-tablet" });
  const form = formView(host, choices, resume, async (chosen) => {
    const reply = await host.engine.ask({ action: "start", ...chosen, seed: newSeed() });
    if (reply.saved) {
      save(host.model, "_saved", reply.saved);
      resume();
    }
    return reply.error;
  });

  /** @param {object} request */
  function play(request) {
    host.show(matchView(host, request, { word: "new-game", action: () => host.show(form) }));
  }

  host.engine.wake();
  if (host.model.get("_saved")) resume();
  else host.show(form);
}

/** @param {{model: Model, el: HTMLElement}} context */
function render({ model, el }) {
  const choices = model.get("_form");
  const story = /** @type {Story} */ (unpack(model.get("_story") ?? []));
  const host = makeHost(model, el, (choices ?? story).words);
  if (choices) showPlay(host, choices);
  else showExample(host, story);
  return host.close;
}

export default { render };
