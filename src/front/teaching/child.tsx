import { flag, useKit } from "../ui/kit.tsx";
import type { Say } from "../ui/words.ts";

const LONG_NAME = 11;

/** A child of a class, or one who has only a number. */
export interface Entrant {
  id: string;
  number: number;
  name?: string;
  animal?: string;
}

export const numbered = (count: number): Entrant[] =>
  Array.from({ length: count }, (_, index) => ({ id: String(index + 1), number: index + 1 }));

export const withId = (roster: Entrant[], id: string) => roster.find((child) => child.id === id);

export const called = (say: Say, child?: Entrant) =>
  child ? child.name || say("slip", { number: child.number }) : say("gone");

/** Her animal, number and name, as on her card. */
export function Child({ of: child }: { of?: Entrant }) {
  const { picture, say } = useKit();
  const name = child ? child.name : say("gone");
  return (
    <span class="plan-child" translate={false}>
      {child?.animal && <img src={picture(`animals/${child.animal}`)} alt="" />}
      {child && <b>{child.number}</b>} {name && <bdi data-long={flag(name.length > LONG_NAME)}>{name}</bdi>}
    </span>
  );
}

/** Who holds a hand. */
export function Holders({ ids, roster }: { ids: string[]; roster: Entrant[] }) {
  const { say } = useKit();
  return (
    <span class="plan-hand" data-shared={flag(ids.length > 1)}>
      {ids.map((id) => (
        <Child key={id} of={withId(roster, id)} />
      ))}
      {ids.length === 0 && <span class="plan-child">{say("adult")}</span>}
    </span>
  );
}
