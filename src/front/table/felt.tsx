import type { ComponentChildren, RefObject } from "preact";
import { useRef } from "preact/hooks";
import type { Bubble, Seat, Slot, Table } from "../engine/wire.ts";
import { GuessNote } from "../sound/hear-term.tsx";
import { useTableSound } from "../sound/table-sound.ts";
import { BookLink } from "../ui/buttons.tsx";
import { flag, useKit } from "../ui/kit.tsx";
import { Said } from "../ui/said.tsx";
import { Glide } from "./glide.ts";
import { type NoteState, Slip, useNote } from "./note.tsx";
import { Group, Middle, SeatAtTable } from "./parts.tsx";
import { usePlan } from "./placing.ts";
import { needsOf, type Seating } from "./plan/needs.ts";
import { type Marks, MarksContext } from "./slots.tsx";

interface Props {
  game: string;
  table: Table;
  /** The seat at the bottom. */
  nearest: number;
  /** Each hand has room for so many cards. */
  largestHand: number;
  seating: Seating;
  marks?: Marks;
  /** For a view that shows notes of its own. */
  note?: NoteState;
  /** `far` tells whether the seat is on the far side of the table. */
  onPlayable?(card: string, seat: Seat, far: boolean): void;
  feltRef?: RefObject<HTMLDivElement | null>;
  children?: ComponentChildren;
}

/** The table, which answers taps on refused cards and on speech bubbles by itself. */
export function Felt(props: Props) {
  const { game, table, nearest, largestHand, seating, marks = {}, note: given, onPlayable, feltRef, children } = props;
  const { say } = useKit();
  const cloth = useRef<HTMLDivElement>(null);
  const ownRef = useRef<HTMLDivElement>(null);
  const felt = feltRef ?? ownRef;
  const plan = usePlan(felt, needsOf(table, nearest, largestHand, seating, marks.magnified));
  const own = useNote(table);
  const note = given ?? own;
  const [, setNote] = note;
  useTableSound(cloth, table, marks.nameless);

  function tapCard({ card = "", why }: Slot, seat: Seat, far: boolean) {
    if (!why) return onPlayable?.(card, seat, far);
    const content = (
      <>
        <p>{why.text}</p>
        <BookLink page={`${game}/rules.html#${why.rule}`} word="rule" />
      </>
    );
    setNote({ near: far, content, spoken: why.text, isRefusal: true });
  }

  function explain({ said, meaning, sound, term }: Bubble, far: boolean) {
    const content = (
      <>
        <p>
          <Said said={said} meaning={meaning} />
        </p>
        {sound && <p class="k-sound">{say("sound", { sound })}</p>}
        <GuessNote term={term} />
        <BookLink page={`glossary.html#term-${term}`} word="glossary" />
      </>
    );
    setNote({ near: far, content, spoken: meaning });
  }

  // Clockwise, with the nearest last.
  const seats = table.seats.map((_, index) => (nearest + 1 + index) % table.seats.length);
  const drawSeat = (number: number) =>
    plan && (
      <SeatAtTable
        key={number}
        seat={table.seats[number]}
        number={number}
        isNearest={number === nearest}
        plan={plan.seats[seats.indexOf(number)]}
        onCard={(slot) => tapCard(slot, table.seats[number], number !== nearest)}
        onBubble={(bubble) => explain(bubble, number !== nearest)}
      />
    );

  return (
    <div class="k-felt k-filled" ref={felt}>
      {plan && (
        <Glide table={cloth} showing={table}>
          <div
            ref={cloth}
            translate={false}
            data-even={flag(seating.open && seating.even)}
            data-long={flag(seating.tables && largestHand > 4)}
            data-spread={flag(seats.length === 0)}
            class="k-table k-seated"
            style={{ height: `${plan.height}px` }}
          >
            <MarksContext.Provider value={marks}>
              <Group name="k-side">{seats.slice(0, -1).map(drawSeat)}</Group>
              <Middle table={table} plan={plan} seats={seats} />
              <Group name="k-side">{seats.slice(-1).map(drawSeat)}</Group>
            </MarksContext.Provider>
          </div>
        </Glide>
      )}
      <Slip note={note} />
      {children}
    </div>
  );
}
