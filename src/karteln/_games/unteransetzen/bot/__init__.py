"""Opponents and a coach for Unteransetzen."""

from karteln._bots.protocol import Brain
from karteln._games.unteransetzen.bot.hints import advise
from karteln._games.unteransetzen.bot.players import beginner, expert, regular
from karteln._games.unteransetzen.bot.review import review

BRAIN = Brain({"beginner": beginner, "regular": regular, "expert": expert}, advise, review)
