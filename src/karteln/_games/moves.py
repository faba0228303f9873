"""Moves and their notation."""

from functools import cache
from typing import NamedTuple

from karteln._cards import PACK_36, Card, fanned, find_card

LAY = "lay"
DISCARD = "discard"


class Move(NamedTuple):
    kind: str
    word: str = ""  # the figure or contract that a call is about
    cards: tuple[Card, ...] = ()
    named: Card | None = None  # the card that a wild card stands for

    def __str__(self) -> str:
        if self.kind == LAY:
            return f"{self.cards[0]}={self.named}" if self.named else str(self.cards[0])
        return " ".join(str(part) for part in (self.kind, self.word, *self.cards) if part)

    def __repr__(self) -> str:
        return f"<move {self}>"


PASS = Move("pass")
HOLD = Move("hold")

_LAYS = {card: Move(LAY, cards=(card,)) for card in PACK_36}


def lay(card: Card) -> Move:
    return _LAYS[card]


def lay_as(card: Card, name: Card) -> Move:
    return Move(LAY, cards=(card,), named=name)


@cache
def discard(cards: tuple[Card, ...]) -> Move:
    return Move(DISCARD, cards=tuple(fanned(cards)))


def parse_move(notation: str) -> Move | None:
    """Read the notation of any game. Whether this game has such a move is for the game to say."""
    match notation.lower().replace("=", " = ").split():
        case [word]:
            card = find_card(word)
            return lay(card) if card else Move(word)
        case [wild, "=", named] if (card := find_card(wild)) and (name := find_card(named)):
            return lay_as(card, name)
        case ["discard", one, other] if (first := find_card(one)) and (second := find_card(other)):
            return discard((first, second))
        case [kind, word]:
            return Move(kind, word)
    return None
