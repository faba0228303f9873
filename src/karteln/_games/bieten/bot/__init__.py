"""Opponents and a coach for Bieten."""

from karteln._bots.protocol import Brain
from karteln._games.bieten.bot import beginner, expert, regular
from karteln._games.bieten.bot.review import review

BRAIN = Brain(
    players={"beginner": beginner.play, "regular": regular.play, "expert": expert.play},
    advise=expert.advise,
    review=review,
)
