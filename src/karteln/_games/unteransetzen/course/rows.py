"""The rows as an exercise shows them."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from karteln._core.cards import Card, Suit, of_suit
from karteln._core.chance import Chance
from karteln._core.protocol import Cards
from karteln._course.dealing import played_until, random_record
from karteln._course.position import Position
from karteln._games.unteransetzen.layout import place, suit_rows
from karteln._games.unteransetzen.rules.deal import NEEDS, Unteransetzen
from karteln._records.record import Record
from karteln._table.table import Row, Slot, Table


def laid(position: Position) -> Cards:
    cards: Cards = position.deal.sight(None).board.laid
    return cards


def fitting(position: Position) -> list[Card]:
    on_table = laid(position)
    return [card for card in position.hand if NEEDS.get(card) in on_table]


def row_of(position: Position, card: Card) -> list[Card]:
    return of_suit(Unteransetzen.pack(position.deal.rules), card.suit)


EmptyPlace = Callable[[Card, Slot], Slot]  # draws the place of a card that is not laid yet


def plain_rows(
    position: Position, suits: Iterable[Suit], empty_place: EmptyPlace = lambda _, slot: slot
) -> tuple[Row, ...]:
    """Without the marks that show what comes next."""
    on_table, speaker = laid(position), position.speaker

    def draw(card: Card) -> Slot:
        return Slot(str(card)) if card in on_table else empty_place(card, place(card, (), speaker))

    return suit_rows(suits, position.deal.rules, draw, speaker)


def rows_table(position: Position, empty_place: EmptyPlace = lambda _, slot: slot) -> Table:
    return replace(position.table(), rows=plain_rows(position, Suit, empty_place))


def under_way(chance: Chance) -> Record:
    moves = chance.choice(range(3, 20))
    return played_until(random_record(Unteransetzen, chance), lambda deal: len(deal.events) > moves)
