"""As much of the table as a question needs, with nothing on it that gives the answer away."""

from collections.abc import Collection
from dataclasses import replace

from karteln._course.position import Position
from karteln._games.bieten.course.deals import deal_of, held_by
from karteln._games.bieten.rules.bids import AT_STAKE
from karteln._games.bieten.rules.figures import Figure
from karteln._records.terms import spoken_terms
from karteln._table.frames import with_bubble, with_faces
from karteln._table.table import Mark, Pile, Seat, Slot, Table, slots


def seats_table(position: Position, others: Collection[int] = ()) -> Table:
    """No tiles and no scores. A call that waits for its answer stays in its bubble."""
    deal, turns = deal_of(position), position.record.turns
    table, shown = position.table(others), position.seats_shown(others)
    if deal.question and (caller := deal.bids[deal.question.figure].caller) in shown:
        step = max(step for step, turn in enumerate(turns, 1) if turn.move.kind in AT_STAKE)
        table = with_bubble(table, shown.index(caller), spoken_terms(position.record)[step], position.speaker)

    *opponents, reader = (replace(seat, notes=(), score=None) for seat in table.seats)
    return Table((*opponents, replace(reader, notes=(position.you,))))


def own_cards(position: Position) -> Table:
    """The reader's cards alone, and so larger, until one has been played."""
    if deal_of(position).played[position.seat]:
        return seats_table(position)
    return Table(piles=(Pile(position.say("own-cards"), slots(position.hand)),))


def all_seats(position: Position) -> Table:
    return seats_table(position, position.deal.seats)


def open_hands(position: Position, figure: Figure | None = None, winner: int | None = None) -> Table:
    """Everybody's cards in the order played. With a figure, its cards stand out."""
    deal = deal_of(position)

    def mark(seat: int, place: int) -> Mark:
        if figure is None:
            return ""
        if figure == Figure.SPIEL:
            counts = place == len(dealt[seat]) - 1
        else:
            held = held_by(position.record, seat, figure)
            counts = held is not None and dealt[seat][place] in held.cards
        return "spent" if not counts else "winning" if seat == winner else ""

    dealt = [[*deal.played[seat], *deal.hands[seat]] for seat in deal.seats]

    def cards(seat: int) -> tuple[Slot, ...]:
        return tuple(Slot(str(card), mark(seat, place)) for place, card in enumerate(dealt[seat]))

    seats = (Seat(name, (), cards(seat)) for seat, name in enumerate(position.record.names))
    return with_faces(Table(tuple(seats)))
