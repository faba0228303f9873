"""The rows as an exercise shows them."""

from collections.abc import Callable
from dataclasses import replace

from karteln._core.cards import Card, of_suit
from karteln._core.chance import Chance
from karteln._core.protocol import Cards
from karteln._course.dealing import played_until, random_record
from karteln._course.position import Position
from karteln._games.unteransetzen.rules.deal import NEEDS, Unteransetzen
from karteln._records.record import Record
from karteln._table.table import Slot, Table


def laid(position: Position) -> Cards:
    cards: Cards = position.deal.sight(None).board.laid
    return cards


def fitting(position: Position) -> list[Card]:
    on_table = laid(position)
    return [card for card in position.hand if NEEDS.get(card) in on_table]


def row_of(position: Position, card: Card) -> list[Card]:
    return of_suit(Unteransetzen.pack(position.deal.rules), card.suit)


def rows_table(position: Position, empty_place: Callable[[Card, Slot], Slot] = lambda _, slot: slot) -> Table:
    """Without the marks that show what comes next. `empty_place` draws the place of a card not yet laid."""
    table = position.table()
    pack = Unteransetzen.pack(position.deal.rules)
    rows = []
    for row in table.rows:
        places = zip([card for card in pack if card.suit == row.sign], row.slots, strict=True)
        slots = [slot if slot.card else empty_place(card, replace(slot, mark="")) for card, slot in places]
        rows.append(replace(row, slots=tuple(slots)))
    return replace(table, rows=tuple(rows))


def under_way(chance: Chance) -> Record:
    moves = chance.choice(range(3, 20))
    return played_until(random_record(Unteransetzen, chance), lambda deal: len(deal.events) > moves)
