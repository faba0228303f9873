"""What one seat may know."""

from dataclasses import dataclass
from typing import Any

from karteln._games.moves import Move
from karteln._games.protocol import Sight


@dataclass(frozen=True, repr=False)
class View:
    """All that one seat may know, and nothing else. Two views are equal if they hold the same knowledge."""

    __module__ = "karteln"

    _sight: Sight[Any]
    seat: int

    @property
    def turn(self) -> int | None:
        return self._sight.turn

    @property
    def hand(self) -> tuple[str, ...]:
        """This seat's cards, in notation."""
        return tuple(str(card) for card in self._sight.hands[self.seat])

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self._sight.legal_moves

    def __repr__(self) -> str:
        return f"<View of {self._sight.game} from seat {self.seat}: {' '.join(self.hand)}>"
