"""Opponents and a coach for Bieten."""

from karteln._bots.bieten import beginner, expert, regular
from karteln._bots.bieten.review import review
from karteln._bots.protocol import Brain

BRAIN = Brain(
    players={"beginner": beginner.play, "regular": regular.play, "expert": expert.play},
    advise=expert.advise,
    review=review,
)
