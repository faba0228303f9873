"""The tips of the book, in the book's order."""

from enum import IntEnum

from karteln._games.unteransetzen.bot.bits import BEHIND, UNTERS
from karteln._games.unteransetzen.bot.counting import gaps


class Use(IntEnum):
    HELPS_ONLY_OTHERS = 0
    LEADS_TO_OWN = 1
    FREE_MOVE = 2
    BUILDS_TOWARDS_FARAWAY = 3


def merit(card: int, hand: int, pack: int) -> tuple[Use, int]:
    """Only between Unters do the tips ask how much help is needed."""
    return _use(card, hand, pack), gaps(card, hand).bit_count() if card & UNTERS else 0


def _use(card: int, hand: int, pack: int) -> Use:
    if gaps(card, hand):
        return Use.BUILDS_TOWARDS_FARAWAY
    if not BEHIND[card] & pack:
        return Use.FREE_MOVE
    return Use.LEADS_TO_OWN if BEHIND[card] & hand else Use.HELPS_ONLY_OTHERS
