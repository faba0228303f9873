"""Wallachen: one declarer promises tricks, and two defenders try to spoil it."""

from karteln._core.declaration import Declaration
from karteln._games.wallachen.rules.deal import Wallachen

GAME = Declaration(__name__, Wallachen, short_keys=True)
