"""A first game that teaches as it goes. A game that has one declares its `TUTOR` in tutor.py."""

from collections.abc import Callable
from typing import NamedTuple

from karteln._core.moves import Move
from karteln._core.protocol import AnySight
from karteln._games import declaration_of
from karteln._wording.speaker import Speaker

FIRST = "first-game"


class Guidance(NamedTuple):
    text: str
    pointed: Move | None = None  # shown to a child who cannot read the text


class Tutor(NamedTuple):
    seed: int  # of a deal that brings up the rules one by one
    guide: Callable[[AnySight, Speaker], Guidance | None]  # from the learner's own sight


def tutor_of(game: str) -> Tutor:
    tutor: Tutor = declaration_of(game).part("tutor").TUTOR
    return tutor
