/** @import {Kit, Step, Story} from "../ui/types.js" */
/** @import {Deck, Slide} from "./types.js" */

const SCORING_LINES = 2; // on one slide

/**
 * The table as the class may see it: through the eyes of an open hand, with the other open hands added.
 * @param {Step} step
 * @param {number[]} covered
 */
function frameFor({ frames }, covered) {
  if (covered.length === 0) return frames[0];
  const seats = frames[0].table.seats;
  const open = seats.findIndex((_, seat) => !covered.includes(seat));
  // With every hand covered, the eyes must be those of somebody who has no secrets in the middle.
  const eyes = open >= 0 ? frames[open + 1] : frames.slice(1).reduce((a, b) => (backs(b) > backs(a) ? b : a));
  const shown = seats.map((seat, number) =>
    covered.includes(number) ? { ...seat, tappable: false, hand: seat.hand.map(() => ({ card: "back" })) } : seat,
  );
  return { ...eyes, table: { ...eyes.table, seats: shown } };
}

/** @param {import("../ui/types.js").Frame} frame */
const backs = ({ table }) => table.piles.flatMap((pile) => pile.slots).filter(({ card }) => card === "back").length;

/**
 * First the hands, one by one. Then each step, with a slide of its own for each pause.
 * @param {Kit} kit
 * @param {Story} story
 * @param {number} start
 * @param {(step: number) => void} go
 * @returns {Deck}
 */
export function dealSlides(kit, story, start, go) {
  const seats = [...story.players.keys()];
  /** @type {{step: number, slide: (flipped: Set<number>) => Slide}[]} */
  const slides = seats.map((next) => ({
    step: 0,
    slide(flipped) {
      const covered = seats.filter((seat) => seat >= next !== flipped.has(seat));
      const heading = kit.say("projector-uncover", { name: story.players[next] });
      return { table: frameFor(story.steps[0], covered).table, heading, covered };
    },
  }));
  for (const [number, step] of story.steps.entries()) {
    const { pause, mover } = step;
    const isLast = number === story.steps.length - 1;
    slides.push({
      step: number,
      slide(flipped) {
        const covered = [...flipped];
        const { table, narration } = frameFor(step, covered);
        const tells = isLast || (mover === undefined ? covered.length === 0 : !flipped.has(mover));
        return { table, heading: narration, text: tells ? step.commentary : "", covered };
      },
    });
    if (pause) {
      slides.push({
        step: number,
        slide(flipped) {
          const covered = [...flipped].filter((seat) => seat !== pause.seat);
          const heading = kit.say("projector-predict", { name: story.players[pause.seat] });
          const calls = pause.offers.filter(({ cards }) => cards.length === 0);
          const choices = calls.map(({ said, meaning }) => ({ said, label: meaning }));
          return { table: frameFor(step, covered).table, heading, asks: true, choices, covered };
        },
      });
    }
    for (let line = 0; isLast && line < story.scoring.length; line += SCORING_LINES) {
      const text = story.scoring.slice(line, line + SCORING_LINES).join("\n");
      slides.push({ step: number, slide: () => ({ table: step.frames[0].table, heading: kit.say("scoring"), text }) });
    }
  }
  return {
    title: story.title,
    game: story.game,
    // The title might give away what the class is to predict.
    label: (slide) => kit.say("projector-move", { move: slides[slide].step, last: story.steps.length - 1 }),
    players: story.players,
    slides: slides.map(({ slide }) => slide),
    first: slides.findIndex(({ step }) => step === start),
    leave: (slide) => go(slides[slide].step),
  };
}
