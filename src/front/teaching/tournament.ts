// Puts the children who are here on the seats that Python has planned for that many.

import type { GamePlans, Plan } from "../engine/wire.ts";
import type { CardTable, Tournament } from "../storage/tournaments.ts";
import { MINUTE, timerOf } from "./timer.ts";

export const planFor = ({ plans }: GamePlans, children: unknown) => plans.find((plan) => plan.children === children);

export const sizesOf = ({ plans }: GamePlans) => ({ low: plans[0].children, high: plans[plans.length - 1].children });

export const seated = (plan: Plan, present: string[]): CardTable[][] =>
  plan.rounds.map((tables) =>
    tables.map((hands) => ({ hands: hands.map((hand) => hand.map((number) => present[number - 1])), places: [] })),
  );

export const begun = (game: string, minutes: number, plan: Plan, present: string[]): Tournament => ({
  format: 1,
  changed: 0,
  game,
  present,
  rounds: seated(plan, present),
  round: 0,
  timer: timerOf(minutes * MINUTE),
  shown: "seating",
});

export const inRound = (tournament: Tournament, round: number): Tournament => ({
  ...tournament,
  round,
  timer: timerOf(tournament.timer.length),
  shown: "seating",
});

export const withRound = (tournament: Tournament, round: number, tables: CardTable[]): Tournament => ({
  ...tournament,
  rounds: tournament.rounds.map((old, at) => (at === round ? tables : old)),
});

export const hasResult = (table: CardTable) => table.places.length > 0;

/** The table plays on with fewer hands if the game allows it, and else an adult takes the hand. */
function withoutLeavers(table: CardTable, present: string[], fewestHands: number): CardTable {
  if (hasResult(table)) return table;
  const hands = table.hands.map((hand) => hand.filter((id) => present.includes(id))).filter((hand) => hand.length > 0);
  while (hands.length < fewestHands) hands.push([]);
  return { ...table, hands };
}

/** She takes over from an adult, or else shares a hand at the smallest table that is still playing. */
function withLatecomer(tables: CardTable[], id: string) {
  const [free] = tables
    .filter((table) => !hasResult(table))
    .sort((a, b) => a.hands.flat().length - b.hands.flat().length)
    .flatMap((table) => table.hands.filter((hand) => hand.length < 2))
    .sort((a, b) => a.length - b.length);
  return tables.map((table) => ({
    ...table,
    hands: table.hands.map((hand) => (hand === free ? [...hand, id] : hand)),
  }));
}

/** Nobody moves in the round under way, and no result changes. The rounds to come follow the plan for the new number. */
export function withPresent(tournament: Tournament, game: GamePlans, present: string[]): Tournament {
  const plan = planFor(game, present.length);
  if (!plan) return tournament;
  const fresh = seated(plan, present);
  const rounds = tournament.rounds.map((tables, round) => {
    if (round < tournament.round) return tables;
    if (round > tournament.round && !tables.some(hasResult)) return fresh[round];
    const late = present.filter((id) => !tables.some((table) => table.hands.flat().includes(id)));
    const staying = tables.map((table) => withoutLeavers(table, present, game.fewest_hands));
    return late.reduce(withLatecomer, staying);
  });
  return { ...tournament, present, rounds };
}

/** The planned seating for those who are here now, if the round under way has another and no result yet. */
export function betterSeating({ rounds, round, present }: Tournament, game: GamePlans) {
  const plan = planFor(game, present.length);
  if (!plan || rounds[round].some(hasResult)) return undefined;
  const fresh = seated(plan, present)[round];
  return JSON.stringify(fresh) === JSON.stringify(rounds[round]) ? undefined : fresh;
}
