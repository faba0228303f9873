import { projectorButton } from "../projector/projector.js";
import { action } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { radios } from "../ui/inputs.js";
import { exerciseView } from "./exercise.js";
import { finishView } from "./finish.js";
import { noteWord, readProgress } from "./progress.js";
import { askedAgain, chooseRound, withShuffledAnswers } from "./rounds.js";
import { questionSlides } from "./slides.js";
import { courseKit } from "./stage.js";
import { drawTally } from "./trail.js";

/** @import {Round} from "./rounds.js" */
/** @import {Word} from "./types.js" */

/**
 * @param {import("../ui/types.js").Host} host
 * @param {{title: string, words: Word[], topics: Record<string, string>, modes: Record<string, string>,
 *   card_names: Record<string, string>, fan: string[]}} trainer
 */
export function showTrainer(host, trainer) {
  const kit = courseKit(host, { ...trainer, fixed_faces: true });
  // A teacher's link can name a topic.
  const chosen = { topic: location.hash.slice(1) in trainer.topics ? location.hash.slice(1) : "", mode: "" };
  const tally = h("p");
  const known = () => trainer.words.filter(({ key }) => readProgress().words[key] > 0).length;
  const drawKnown = () => fill(tally, drawTally(kit, known(), trainer.words.length));

  function startRound() {
    const words = trainer.words.filter(({ topic }) => [topic, ""].includes(chosen.topic));
    ask(chooseRound(words, chosen.mode, readProgress().words), 0);
  }

  /** @param {Round} round */
  function endRound(round) {
    const missed = round.some(({ word }) => readProgress().words[word.key] === 0);
    const feat = kit.say("certificate-words", { words: trainer.words.length });
    const content = [
      h("p", {}, kit.say(missed ? "round-missed" : "round-text")),
      action(kit, "next-round", startRound, true),
    ];
    host.show(
      finishView(kit, kit.say("round-done"), content, known() === trainer.words.length && { feat, fan: trainer.fan }),
    );
  }

  /**
   * @param {Round} round
   * @param {number} index
   */
  function ask(round, index) {
    if (index === round.length) return endRound(round);
    const { word, question } = round[index];
    const makeDeck = () => ({
      title: trainer.title,
      game: word.topic,
      players: [],
      slides: round
        .slice(index)
        .flatMap((item) => questionSlides(withShuffledAnswers(item.question)).map((slide) => () => slide)),
      first: 0,
    });
    const back = action(kit, "back", () => index > 0 && ask(round, index - 1));
    if (index === 0) back.ariaDisabled = "true";
    const view = exerciseView(host.model, kit, withShuffledAnswers(question), {
      title: trainer.title,
      head: [h("p", { class: "k-heading" }, h("small", {}, kit.say("word", { number: index + 1, all: round.length })))],
      back,
      skip: action(kit, "skip", () => ask(round, index + 1)),
      aside: projectorButton(kit, makeDeck),
      onMistake() {
        noteWord(word.key, false);
        round = askedAgain(round, index);
        drawKnown();
      },
      onSolved(flawless) {
        if (flawless) noteWord(word.key, true);
        drawKnown();
        return [action(kit, "next-word", () => ask(round, index + 1), true)];
      },
    });
    view.element.classList.add("k-trainer");
    view.element.dataset.word = word.key;
    host.show(view);
  }

  /**
   * @param {"topic" | "mode"} setting
   * @param {Record<string, string>} labels
   */
  function drawChoice(setting, labels) {
    const answers = Object.entries({ "": kit.say(`any-${setting}`), ...labels });
    const choice = radios(
      kit.say(setting),
      answers.map(([value, label]) => ({ value, label: [label] })),
      (value) => {
        chosen[setting] = value;
      },
    );
    choice.set(chosen[setting]);
    return choice.element;
  }

  const choices = [drawChoice("topic", trainer.topics), drawChoice("mode", trainer.modes)];
  host.element.after(
    h("div", { class: "karteln k-map k-form" }, tally, ...choices, action(kit, "new-round", startRound)),
  );
  drawKnown();
  if (known() === trainer.words.length) endRound([]);
  else startRound();
}
