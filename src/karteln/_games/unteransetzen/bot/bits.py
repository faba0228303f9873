"""Sets of cards as the bits of an integer, which makes a play-out fast. One card is a set of one."""

from collections.abc import Iterable

from karteln._core.cards import PACK_36, Card, Rank
from karteln._core.house_rules import Rules
from karteln._games.unteransetzen.rules.deal import Unteransetzen

BIT = {card: 1 << index for index, card in enumerate(PACK_36)}
CARD = {bit: card for card, bit in BIT.items()}
ROW = len(Rank)


def bits_of(cards: Iterable[Card | None]) -> int:
    return sum(BIT[card] for card in cards if card)


def each(cards: int) -> list[int]:
    singles = []
    while cards:
        singles.append(cards & -cards)
        cards &= cards - 1
    return singles


UNTERS = bits_of(card for card in PACK_36 if card.rank == Rank.UNTER)
HIGH = bits_of(card for card in PACK_36 if card.rank > Rank.UNTER)
LOW = bits_of(card for card in PACK_36 if card.rank < Rank.UNTER)


def next_to(cards: int) -> int:
    """The neighbours of these cards, on the side away from the Unter."""
    return cards << 1 & HIGH | cards >> 1 & LOW


def _behind(card: int) -> int:
    neighbours = next_to(card)
    return neighbours | sum(map(_behind, each(neighbours)))


BEHIND = {card: _behind(card) for card in CARD}  # all that cannot be laid before this card


class BitRules:
    """The rules at one table, for sets of cards."""

    def __init__(self, rules: Rules) -> None:
        self.pack = bits_of(Unteransetzen.pack(rules))
        self.unter_any_time = rules["new_unter"] == "any-time"
        self.rows_must_touch = rules["unter_order"] == "adjacent"
        self.drawn_card_playable = rules["drawn_card"] == "playable"
        self.plays_on = rules["finish"] == "play-on"

    def layable(self, hand: int, laid: int) -> int:
        """What this hand may lay, once the game is open."""
        fitting = hand & next_to(laid)
        if fitting and not self.unter_any_time:
            return fitting
        return fitting | hand & self.new_rows(laid)

    def new_rows(self, laid: int) -> int:
        return UNTERS & (laid << ROW | laid >> ROW) if self.rows_must_touch else UNTERS
