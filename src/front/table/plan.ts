// Tries every way of seating the players in a room, with cards of every size, and keeps the one that shows most.
// All lengths are in pixels.

import { type Area, column, part, row, type Size } from "./boxes.ts";
import type { Needs } from "./needs.ts";
import { type Cards, FINGER, frontCards, otherHand, ownHand, pilesIn, rowsIn, tilesIn } from "./sizes.ts";

/** A `figure` has its name under the portrait, a `label` beside it, and a `line` is only one line high. */
type PlateKind = "figure" | "label" | "line";
/** In a `roomy` plate, a speech bubble need not take the place of the notes. */
export type Plate = Area & { kind: PlateKind; portrait: number; roomy: boolean };
export type SeatPlan = { plate: Plate; hand?: Area & Cards; front?: Area & Cards };

export interface Plan {
  /** More than the room has, if nothing fits into it. */
  height: number;
  /** Clockwise, with the nearest last. */
  seats: SeatPlan[];
  tiles?: Area & ReturnType<typeof tilesIn>;
  rows?: Area & ReturnType<typeof rowsIn>;
  piles?: Area & ReturnType<typeof pilesIn>;
}

/** A seat's cards lie beside its plate, or under it. */
type Form = { kind: PlateKind; beside: boolean };

interface Way {
  /** The share of the width for a player at the left, and one at the right. With none, all sit across. */
  flank: number;
  /** So many sit side by side across the table. */
  across: number;
  form: Form;
  /** The height of a card that is not in the nearest hand. */
  height: number;
  /** How far apart the cards lie that can be tapped. */
  apart: number;
}

const FORMS: Form[] = [
  { kind: "figure", beside: false },
  { kind: "figure", beside: true },
  { kind: "label", beside: false },
  { kind: "label", beside: true },
  { kind: "line", beside: false },
];
const HEIGHTS = [36, 44, 50, 58, 68, 82, 96, 112, 130, 150];
const APART = [FINGER, 38, 30]; // less than a finger only where nothing else fits
const WIDEST_CARD = 124;
const SMALLEST_CARD = 24;
const LINE = 28;
const LABEL = { width: 108, height: 50 };
const UNDER_PORTRAIT = 54;
const SPEECH = 30;

const clamp = (least: number, value: number, most: number) => Math.floor(Math.max(least, Math.min(value, most)));

function plateOf(kind: PlateKind, room: number, height: number): Omit<Plate, "left" | "top"> {
  if (kind === "line") return { kind, width: Math.floor(room), height: LINE, portrait: LINE, roomy: room >= 340 };
  if (kind === "label") {
    const width = clamp(LABEL.width, room, 330);
    const portrait = width < 150 ? 32 : clamp(LABEL.height, Math.min(height * 0.9, width - 240), 88);
    return { kind, width, height: Math.max(LABEL.height, portrait), portrait, roomy: width >= 290 };
  }
  const portrait = clamp(40, Math.min(height * 0.9, room * 0.7), 128);
  const width = clamp(84, Math.max(portrait * 1.7, 124), room);
  const roomy = portrait >= 80;
  return {
    kind,
    width,
    height: portrait + UNDER_PORTRAIT + (width < 116 ? 14 : 0) + (roomy ? SPEECH : 0),
    portrait,
    roomy,
  };
}

/** One way of laying the table out, with how good it is. */
function attempt(needs: Needs, room: Size, way: Way, ownPlate: "line" | "beside", frontBeside: boolean) {
  const { flank, across, form, height, apart } = way;
  const gap = room.width < 600 || room.height < 450 ? 4 : 12;
  const others = needs.seats - 1;
  const hasCards = needs.open || needs.front > 0;
  const plan = { seats: [] } as unknown as Plan;
  const seatAt = (index: number) => (plan.seats[index] ??= {} as SeatPlan);
  const placed = <Of extends Size>(of: Of, put: (at: Area & Of) => void) =>
    part(of.width, of.height, (area) => put({ ...of, ...area }));
  const seatPart = (index: number, name: keyof SeatPlan, of?: Size) =>
    of && placed(of, (at) => Object.assign(seatAt(index), { [name]: at }));

  /** The same for all who have this much width. */
  function otherSeat(width: number, form: Form) {
    const narrow = form.kind === "label" ? clamp(LABEL.width, width * 0.25, 160) : width * 0.3;
    const plate = plateOf(form.kind, form.beside ? narrow : width, needs.open ? height * 0.6 : height * 1.15);
    const left = width - (form.beside ? plate.width + gap : 0);
    const forHand = needs.front ? Math.max(left / 2 - gap, needs.even ? needs.hand * apart : 0) : left;
    const hand = needs.open ? otherHand(needs, forHand, height, needs.even ? apart : 0) : undefined;
    const front = needs.front ? frontCards(needs, left - (hand ? hand.width + 2 * gap : 0), height) : undefined;
    if ((needs.open && !hand) || (needs.front && !front) || plate.width > width) return undefined;
    if (!hasCards && (form.beside || form.kind === "line")) return undefined;
    if (form.kind !== "figure" && !form.beside && needs.open) {
      const cardsWidth = (hand?.width ?? 0) + (front ? front.width + 2 * gap : 0);
      Object.assign(plate, plateOf(form.kind, Math.min(width, Math.max(cardsWidth, 170)), 0));
    }
    if (form.kind === "line" && plate.width < 164) return undefined;
    function draw(index: number, mirrored = false) {
      const inOrder = <Item>(items: Item[]) => (mirrored ? items.reverse() : items);
      const cards = row(inOrder([seatPart(index, "hand", hand), seatPart(index, "front", front)]), 2 * gap);
      const name = seatPart(index, "plate", plate);
      return form.beside ? row(inOrder([name, cards]), gap) : column([name, cards], 4);
    }
    return { draw, portrait: plate.portrait, hand, front };
  }

  const first = flank ? 1 : 0;
  const far = Array.from({ length: others - 2 * first }, (_, index) => first + index);
  const farSeat = far.length ? otherSeat((room.width - 2 * gap * (across - 1)) / across, form) : undefined;
  // Beside the middle there is height to spare for a figure, whatever the players across have.
  const sideSeat = flank ? otherSeat(room.width * flank, hasCards ? form : FORMS[0]) : undefined;
  const usual = sideSeat ?? farSeat;
  if (!usual || (far.length && !farSeat) || (flank && !sideSeat)) return undefined;
  const farRows = farSeat ? inRows(far, across).map((seats) => seats.map((index) => farSeat.draw(index))) : [];
  const [left, right] = sideSeat ? [sideSeat.draw(0), sideSeat.draw(others - 1, true)] : [];

  const between = room.width - (left ? 2 * (left.width + gap) : 0);
  const piles = needs.piles.length ? pilesIn(needs, between, height) : undefined;
  const rows = needs.rows ? rowsIn(needs, between - (piles ? piles.width + gap : 0), height) : undefined;
  const tilesBetween = between / needs.tiles >= (needs.tileLines > 2 ? 96 : 64);
  const tiles = needs.tiles ? tilesIn(needs, tilesBetween ? between : room.width, height) : undefined;
  const ownFront = needs.front ? frontCards(needs, frontBeside ? room.width * 0.32 : room.width, height) : undefined;
  const middleCard = rows?.card ?? piles?.card ?? SMALLEST_CARD;
  if (middleCard < SMALLEST_CARD || (needs.front && !ownFront)) return undefined;

  const tileBox = tiles && placed(tiles, (at) => Object.assign(plan, { tiles: at }));
  const rowBox = rows && placed(rows, (at) => Object.assign(plan, { rows: at }));
  const pileBox = piles && placed(piles, (at) => Object.assign(plan, { piles: at }));
  const frontBox = seatPart(others, "front", ownFront);
  const middle = column([tilesBetween && tileBox, row([rowBox, pileBox], gap)], gap, true);
  const bands = [
    ...farRows.map((seats) => row(seats, 2 * gap, true)),
    !tilesBetween && tileBox,
    row([left, middle.height ? middle : part(0, 1, () => {}), right], gap, true),
    !frontBeside && frontBox,
  ];
  const beyond = column(bands, gap, true);

  const besideHand =
    (ownPlate === "beside" ? LABEL.width + 16 + gap : 0) + (frontBeside && ownFront ? ownFront.width + 2 * gap : 0);
  const forHand = {
    width: room.width - besideHand,
    height: room.height - beyond.height - gap - (ownPlate === "line" ? LINE + 6 : 4),
  };
  const widest = needs.even || needs.tops ? (usual.hand?.card ?? 0) * 1.2 : WIDEST_CARD;
  const hand = ownHand(needs, forHand, widest, needs.tops ? SMALLEST_CARD : apart);
  if (!hand || beyond.width > room.width) return undefined;
  const cards = row([seatPart(others, "hand", hand), frontBeside && frontBox], 2 * gap);
  const plate =
    ownPlate === "line"
      ? plateOf("line", Math.min(room.width, Math.max(cards.width, 340)), 0)
      : plateOf(hand.height >= 110 ? "figure" : "label", LABEL.width + 16, Math.min(88, hand.height - UNDER_PORTRAIT));
  const name = seatPart(others, "plate", plate);
  const own = ownPlate === "line" ? column([name, cards], 6) : row([name, cards], gap);
  const spare = room.height - beyond.height - gap - own.height;
  if (spare < 0) return undefined;

  const worth = (weight: number, size?: number) => (size ? weight * Math.log(size) : 0);
  const least = (name: "hand" | "front") => Math.min(usual[name]?.seen ?? 0, (farSeat ?? usual)[name]?.seen ?? 0);
  const score =
    worth(needs.even || needs.tops ? 1.5 : 4, hand.seen) +
    worth(needs.even || needs.tops ? 3 : 1.6, least("hand")) +
    worth(1.6, least("front")) +
    worth(2.2, rows ? Math.sqrt(rows.card * rows.step) : piles && Math.sqrt(piles.card * piles.tall)) +
    worth(needs.open ? 0.2 : 0.6, usual.portrait) +
    worth(needs.open ? 0.2 : 0.6, (farSeat ?? usual).portrait) +
    worth(0.25, plate.portrait) +
    (flank ? 0.45 : 0) +
    (needs.front && !frontBeside ? 0.2 : 0) -
    (hand.card < Math.max(middleCard, usual.hand?.card ?? 0, usual.front?.card ?? 0) ? 1 : 0);

  function settle(edge: number): Plan {
    const top = beyond.height + spare * 0.9;
    beyond.settle({ left: edge, top: edge, width: room.width, height: top });
    own.settle({ left: edge, top: edge + top + gap, width: room.width, height: room.height - top - gap });
    return { ...plan, height: room.height + 2 * edge };
  }
  return { score, settle };
}

/** In pairs, the seats still go clockwise: up the left, and down the right. */
function inRows(seats: number[], across: number): number[][] {
  if (seats.length <= across) return [seats];
  if (across === 2) return [...inRows(seats.slice(1, -1), 2), [seats[0], seats[seats.length - 1]]];
  return [seats.slice(0, across), ...inRows(seats.slice(across), across)];
}

function* waysFor({ seats }: Needs, apart: number): Generator<Way> {
  const others = seats - 1;
  const seatings = [1, 2, 3, 4, 5].filter((across) => across <= others).map((across) => ({ flank: 0, across }));
  if (others > 1) seatings.push(...[0.19, 0.27, 0.38].map((flank) => ({ flank, across: Math.max(1, others - 2) })));
  for (const seating of seatings)
    for (const form of FORMS) for (const height of HEIGHTS) yield { ...seating, form, height, apart };
}

function bestPlan(needs: Needs, room: Size, apart: number) {
  let best: ReturnType<typeof attempt>;
  for (const way of waysFor(needs, apart))
    for (const ownPlate of ["line", "beside"] as const)
      for (const frontBeside of needs.front ? [false, true] : [false]) {
        const found = attempt(needs, room, way, ownPlate, frontBeside);
        if (found && (!best || found.score > best.score)) best = found;
      }
  return best;
}

const NARROWEST = 300;
const TALLEST = 4000;

/** Where each part of the table lies. A room that is too small gets a taller table, which scrolls. */
export function planTable(needs: Needs, size: Size): Plan | undefined {
  const edge = size.width < 600 || size.height < 450 ? 4 : 14;
  const width = Math.max(NARROWEST, size.width) - 2 * edge;
  for (let height = size.height; height < TALLEST; height = Math.ceil(height * 1.15) + 1)
    for (const apart of APART) {
      const found = bestPlan(needs, { width, height: height - 2 * edge }, apart);
      if (found) return found.settle(edge);
    }
  return undefined;
}
