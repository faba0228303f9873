import type { Seat, Slot, Table } from "../engine/wire.ts";

const plain = (slot: Slot): Slot =>
  slot.mark === "playable" || slot.mark === "refused" ? { ...slot, mark: undefined } : slot;

/** The table without the help of seeing which cards fit. A wrong card still says why. */
export function unlit(table: Table): Table {
  const seats = table.seats.map((seat): Seat => (seat.tappable ? { ...seat, hand: seat.hand.map(plain) } : seat));
  return { ...table, seats };
}
