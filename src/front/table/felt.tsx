import type { ComponentChildren, Ref } from "preact";
import { useRef } from "preact/hooks";
import type { Bubble, Seat, Slot, Table } from "../engine/wire.ts";
import { GuessNote } from "../sound/hear-term.tsx";
import { useTableSound } from "../sound/table-sound.ts";
import { BookLink } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";
import { Said } from "../ui/said.tsx";
import { Glide } from "./glide.ts";
import { type NoteState, Slip, useNote } from "./note.tsx";
import { Group, Middle, SeatAtTable } from "./parts.tsx";
import { shapeOf, sidesOf } from "./shape.ts";
import { type Marks, MarksContext } from "./slots.tsx";

interface Props {
  game: string;
  table: Table;
  /** The seat at the bottom. */
  nearest: number;
  /** Each hand has room for so many cards. */
  largestHand: number;
  marks?: Marks;
  /** For a view that shows notes of its own. */
  note?: NoteState;
  /** `far` tells whether the seat is on the far side of the table. */
  onPlayable?(card: string, seat: Seat, far: boolean): void;
  ref?: Ref<HTMLDivElement>;
  children?: ComponentChildren;
}

/** The table, which answers taps on refused cards and on speech bubbles by itself. */
export function Felt({ game, table, nearest, largestHand, marks = {}, note: given, onPlayable, ref, children }: Props) {
  const { say } = useKit();
  const cloth = useRef<HTMLDivElement>(null);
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
    setNote({ near: far, content, spoken: why.text });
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

  const drawSeats = (numbers: number[], far: boolean) =>
    numbers.map((number) => (
      <SeatAtTable
        key={number}
        seat={table.seats[number]}
        number={number}
        isNearest={number === nearest}
        onCard={(slot) => tapCard(slot, table.seats[number], far)}
        onBubble={(bubble) => explain(bubble, far)}
      />
    ));
  const sides = sidesOf(table.seats.length, nearest);

  return (
    <div class="k-felt" ref={ref}>
      <Glide table={cloth} showing={table}>
        <div class="k-table" ref={cloth} translate={false} {...shapeOf(table, largestHand)}>
          <MarksContext.Provider value={marks}>
            <Group name="k-side">{drawSeats(sides.far, true)}</Group>
            <Middle table={table} />
            <Group name="k-side k-near">{drawSeats(sides.near, false)}</Group>
          </MarksContext.Provider>
        </div>
      </Glide>
      <Slip note={note} />
      {children}
    </div>
  );
}
