import { Component, type ComponentChildren, type RefObject } from "preact";
import { type Journey, journeysBetween, type Offset, type Place, placesOn } from "./places.ts";

const DURATION = 380; // in milliseconds
const SHORTEST = 60;
const EASING = "cubic-bezier(.3, .1, .2, 1)";

type Start = { offset: Offset; flies: boolean };
type Flight = Start & { animation: Animation };
type Props = { table: RefObject<HTMLElement | null>; showing: unknown; children: ComponentChildren };

/** When the table is `showing` something else, every card glides from where it lay. */
export class Glide extends Component<Props> {
  underWay = new Map<string, Flight>();
  lastSetOff = Number.NEGATIVE_INFINITY;

  getSnapshotBeforeUpdate(earlier: Props) {
    const { table, showing } = this.props;
    const moves = showing !== earlier.showing && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    return moves && table.current ? placesOn(table.current) : null;
  }

  componentDidUpdate(_props: Props, _state: unknown, before: Map<string, Place> | null) {
    const table = this.props.table.current;
    if (before && table) this.setOff(table, journeysBetween(before, placesOn(table)));
  }

  setOff(table: HTMLElement, journeys: Journey[]) {
    if (journeys.length === 0) return;
    // The cards keep up with a reader who taps quickly.
    const pace = performance.now() - this.lastSetOff;
    const duration = pace < DURATION ? Math.max(SHORTEST, pace / 2) : DURATION;
    this.lastSetOff = performance.now();
    for (const journey of journeys) {
      const earlier = this.underWay.get(journey.origin);
      this.underWay.delete(journey.origin);
      const card = table.querySelector(`[data-card="${journey.card}"]`) as HTMLElement;
      const flight = launch(card, earlier ? takeOver(earlier, journey) : journey, duration);
      this.underWay.set(journey.card, flight);
      flight.animation.onfinish = () => {
        card.removeAttribute("data-flying");
        if (this.underWay.get(journey.card) === flight) this.underWay.delete(journey.card);
      };
    }
  }

  render() {
    return this.props.children;
  }
}

function launch(card: HTMLElement, { offset, flies }: Start, duration: number): Flight {
  // An animated z-index would keep the main thread busy in every frame.
  card.toggleAttribute("data-flying", flies);
  const start = `translate(${offset.left}px, ${offset.top}px) scale(${offset.scale})`;
  return { offset, flies, animation: card.animate({ transform: [start, "none"] }, { duration, easing: EASING }) };
}

/** A card that has not arrived yet goes on from where it is. */
function takeOver(earlier: Flight, { offset, flies }: Start): Start {
  const toGo = 1 - (earlier.animation.effect?.getComputedTiming().progress ?? 1);
  earlier.animation.cancel();
  const left = offset.left + earlier.offset.left * toGo;
  const top = offset.top + earlier.offset.top * toGo;
  const scale = offset.scale * (1 + (earlier.offset.scale - 1) * toGo);
  return { offset: { left, top, scale }, flies: flies || earlier.flies };
}
