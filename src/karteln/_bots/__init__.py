"""Opponents, hints and reviews. Whatever chooses a move sees one seat's sight and nothing else."""

from importlib import import_module

from karteln._bots.chance import chance_for
from karteln._bots.protocol import Brain, Level
from karteln._games.moves import Move
from karteln._games.protocol import AnySight


def brain_of(game: str) -> Brain:
    """Each game has a package of its own name here. It loads on demand, since a browser plays only one."""
    brain: Brain = import_module(f"{__name__}.{game}").BRAIN
    return brain


def choose(level: Level, sight: AnySight, seed: int) -> Move | None:
    """A legal move; None where the seat has none, or lets an optional call go."""
    if not sight.legal_moves:
        return None
    if sight.seat == sight.turn and len(sight.legal_moves) == 1:
        return sight.legal_moves[0]
    return brain_of(sight.game).players[level](sight, chance_for(sight, seed))
