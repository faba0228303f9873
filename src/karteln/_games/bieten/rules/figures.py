"""The figures that a hand holds, and whose is best."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from karteln._core.cards import WELI, Card, Rank, Suit, fanned, of_suit


class Figure(StrEnum):
    ROT = "rot"
    GRUEN = "gruen"
    GLEICH = "gleich"
    HANGER = "hanger"
    SPIEL = "spiel"


FIGURES = {figure.value: figure for figure in Figure}  # much faster than Figure(word)
HAND_FIGURES = (Figure.ROT, Figure.GRUEN, Figure.GLEICH, Figure.HANGER)
FIGURE_SUITS = {Figure.ROT: Suit.HEARTS, Figure.GRUEN: Suit.LEAVES}


class Hand(NamedTuple):
    """The cards that a player was dealt, with a wild Weli as the card that it was named."""

    cards: tuple[Card, ...]
    wild: Card | None = None


class Holding(NamedTuple):
    """The cards that make one player's figure, the highest first."""

    cards: tuple[Card, ...]
    wild: Card | None

    @property
    def strength(self) -> tuple[int, Rank, bool]:
        return len(self.cards), self.cards[0].rank, self.wild is None

    @property
    def tie_suit(self) -> Suit | None:
        """The suit with which this figure would win a tie."""
        return next((suit for suit in (Suit.LEAVES, Suit.HEARTS) if of_suit(self.cards, suit)), None)

    @property
    def tie_strength(self) -> int:
        return (None, Suit.HEARTS, Suit.LEAVES).index(self.tie_suit)


class Verdict(NamedTuple):
    winner: int | None
    holding: Holding | None
    tied: tuple[int, ...]


def with_weli_as(cards: Sequence[Card], name: Card | None) -> Hand:
    if name is None or WELI not in cards:
        return Hand(tuple(cards))
    return Hand(tuple(name if card == WELI else card for card in cards), name)


@lru_cache(maxsize=1024)  # every call and the count ask about the same few hands
def holding(hand: Hand, figure: Figure) -> Holding | None:
    """This hand's best figure of a kind, if it owns one."""
    holdings = [
        Holding(tuple(cards), hand.wild if hand.wild in cards else None)
        for cards in _groups(fanned(hand.cards), figure)
    ]
    if len(holdings) > 1:
        return max(holdings, key=lambda held: (held.strength, held.tie_strength))
    return holdings[0] if holdings else None


def judge(hands: Sequence[Hand], figure: Figure, *, suits_break_ties: bool) -> Verdict:
    holdings = {seat: held for seat, hand in enumerate(hands) if (held := holding(hand, figure))}
    if not holdings:
        return Verdict(None, None, ())
    top = max(held.strength for held in holdings.values())
    level = tuple(seat for seat, held in holdings.items() if held.strength == top)
    best = max(level, key=lambda seat: holdings[seat].tie_strength)
    if len(level) == 1:
        return Verdict(best, holdings[best], ())
    decided = suits_break_ties and holdings[best].tie_suit is not None
    return Verdict(best if decided else None, holdings[best], level)


def _groups(cards: list[Card], figure: Figure) -> Iterator[list[Card]]:
    for top in cards:
        if figure in FIGURE_SUITS:
            if top.suit == FIGURE_SUITS[figure]:
                yield [top]
            continue
        if figure == Figure.GLEICH:
            group = [card for card in cards if card.rank == top.rank]
        else:
            group = [top]
            for card in of_suit(cards, top.suit):
                if card.rank == group[-1].rank - 1:
                    group.append(card)
        if len(group) >= 2:
            yield group
