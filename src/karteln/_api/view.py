"""What one seat may know."""

from dataclasses import dataclass, field
from typing import Any

from karteln._core.moves import Move
from karteln._core.protocol import Sight


@dataclass(frozen=True)
class View:
    """All that one seat may know, and nothing else. Two views are equal if they hold the same knowledge."""

    __module__ = "karteln"

    game: str
    seat: int
    turn: int | None
    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    legal_moves: tuple[Move, ...]
    history: tuple[tuple[int, str], ...]
    scores: tuple[int, ...]
    stock: int
    rules: dict[str, bool | int | str] = field(hash=False)
    _sight: Sight[Any] = field(hash=False, repr=False)


def view_of(sight: Sight[Any], seat: int, stock: int) -> View:
    return View(
        game=sight.game,
        seat=seat,
        turn=sight.turn,
        hand=tuple(map(str, sight.hands[seat])),
        hand_sizes=tuple(map(len, sight.hands)),
        legal_moves=sight.legal_moves,
        history=tuple((mover, str(move)) for mover, move in sight.history),
        scores=sight.scores,
        stock=stock,
        rules=dict(sight.rules),
        _sight=sight,
    )
