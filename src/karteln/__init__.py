"""Bavarian card games: the engine behind the Karteln rulebook.

The public interface is what `__all__` lists here and in `karteln.widgets`. All else is private.
"""

from karteln._api.bots import bot, solve
from karteln._api.errors import IllegalMove, RecordError
from karteln._api.files import dumps, load, loads
from karteln._api.game import Game, new_game
from karteln._api.view import View

__all__ = ["Game", "IllegalMove", "RecordError", "View", "bot", "dumps", "load", "loads", "new_game", "solve"]
