"""A bot's luck. It is the same on every device, and for the same sight it is the same every time."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar
from zlib import crc32

from karteln._core.cards import shuffled
from karteln._core.protocol import AnySight

_Item = TypeVar("_Item")


class Chance:
    """Built on random() alone, whose numbers Python promises to keep from version to version."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed).random

    def choice(self, items: Sequence[_Item]) -> _Item:
        return items[int(self.random() * len(items))]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        return shuffled(items, self.random)


def chance_for(sight: AnySight, seed: int) -> Chance:
    """So that undoing a move or reloading the page does not make a bot think again."""
    hand = sight.hands[sight.seat or 0]
    return Chance(crc32(f"{seed} {sight.seat} {len(sight.events)} {hand} {sight.scores}".encode()))
