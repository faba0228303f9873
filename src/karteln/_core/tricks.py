"""Who takes a trick."""

from collections.abc import Sequence
from typing import NamedTuple

from karteln._core.cards import Card, Suit


class Play(NamedTuple):
    seat: int
    card: Card


Trick = tuple[Play, ...]


def beats(card: Card, best: Card, trumps: Suit | None) -> bool:
    """Would this card take a trick in which `best` is winning?"""
    return card.rank > best.rank if card.suit == best.suit else card.suit == trumps


def winning_play(trick: Sequence[Play], trumps: Suit | None) -> Play:
    best = trick[0]
    for play in trick[1:]:
        if beats(play.card, best.card, trumps):
            best = play
    return best
