"""Opponents, hints and reviews. Whatever chooses a move sees one seat's sight and nothing else."""

from karteln._bots.protocol import Brain, Level
from karteln._core.chance import chance_for
from karteln._core.facts import InputError
from karteln._core.moves import Move
from karteln._core.protocol import AnySight
from karteln._games import declaration_of


def brain_of(game: str) -> Brain:
    if not declaration_of(game).has("bot"):
        raise InputError("no-bot", game=game)
    brain: Brain = declaration_of(game).part("bot").BRAIN
    return brain


def choose(level: Level, sight: AnySight, seed: int) -> Move | None:
    """A legal move; None where the seat has none, or lets an optional call go."""
    if not sight.legal_moves:
        return None
    if sight.seat == sight.turn and len(sight.legal_moves) == 1:
        return sight.legal_moves[0]
    return brain_of(sight.game).players[level](sight, chance_for(sight, seed))
