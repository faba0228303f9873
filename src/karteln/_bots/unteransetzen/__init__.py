"""Opponents and a coach for Unteransetzen."""

from karteln._bots.protocol import Brain
from karteln._bots.unteransetzen.hints import advise
from karteln._bots.unteransetzen.players import beginner, expert, regular
from karteln._bots.unteransetzen.review import review

BRAIN = Brain({"beginner": beginner, "regular": regular, "expert": expert}, advise, review)
