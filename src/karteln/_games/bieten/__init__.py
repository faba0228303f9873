"""Bieten: bid and bluff on five figures in a hand of three cards."""

from karteln._core.declaration import Declaration
from karteln._games.bieten.rules.deal import Bieten

GAME = Declaration(__name__, Bieten, short_keys=True)
