"""Opponents and the solver."""

import random
from collections.abc import Callable

from karteln._api.errors import bad_argument, worded_as
from karteln._api.game import Game, checked_seed, record_of
from karteln._api.view import View
from karteln._bots import choose
from karteln._bots.protocol import checked_level
from karteln._games.moves import Move, parse_move
from karteln._wording.catalogue import DEFAULT_LANGUAGE


def bot(level: str, seed: int | None = None) -> Callable[[View], Move | None]:
    """A player for any game: "beginner", "regular" or "expert". With a seed, equal views get equal moves."""
    with worded_as(ValueError, DEFAULT_LANGUAGE):
        known = checked_level(level)
    checked_seed(seed)
    luck = random.Random().getrandbits(32) if seed is None else seed

    def player(view: View) -> Move | None:
        if not isinstance(view, View):
            raise bad_argument("not-a-view", kind=type(view).__name__)
        return choose(known, view._sight, luck)

    return player


class _CardValues(dict[Move, int]):
    """Like `play`, it takes a move or its notation."""

    def __missing__(self, notation: object) -> int:
        move = parse_move(notation) if isinstance(notation, str) else None
        if move is None or move not in self:
            raise KeyError(notation)
        return self[move]


def solve(game: Game) -> dict[Move, int]:
    """For each card that may be played in Wallachen, the declarer's tricks with best play on open cards."""
    # Imported here, so that `import karteln` does not load the Wallachen bots.
    from karteln._bots.wallachen.solver import solve_deal

    values = solve_deal(record_of(game).deal())
    if not values:
        raise bad_argument("cannot-solve")
    return _CardValues(values)
