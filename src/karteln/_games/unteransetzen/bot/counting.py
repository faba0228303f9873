"""The expert's rule of thumb: count the help that a card asks for, and the help that it gives."""

from functools import lru_cache

from karteln._games.unteransetzen.bot.bits import BEHIND, each, next_to


def by_counting(choices: int, hand: int, pack: int) -> int:
    return max(each(choices), key=lambda card: _urgency(card, hand & BEHIND[card], pack))


def gaps(card: int, hand: int) -> int:
    """The cards behind this one that others must lay before the hand can be rid of its own."""
    return sum(other for other in each(BEHIND[card] & ~hand) if BEHIND[other] & hand)


def let_loose(card: int, hand: int, pack: int) -> int:
    """The cards behind this one that the hand no longer holds up once it is laid."""
    neighbours = each(next_to(card) & pack & ~hand)
    return sum(other | let_loose(other, hand, pack) for other in neighbours)


@lru_cache(maxsize=4096)
def _urgency(card: int, own_behind: int, pack: int) -> tuple[int, int]:
    """The most gaps first, since they take longest to fill. Then the least help for the others."""
    return gaps(card, own_behind).bit_count(), -let_loose(card, own_behind, pack).bit_count()
