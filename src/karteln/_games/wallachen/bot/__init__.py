"""Wallachen's opponents, its coach and its solver."""

from karteln._bots.protocol import Brain
from karteln._games.wallachen.bot import beginner, expert, regular, review, solver

BRAIN = Brain(
    {"beginner": beginner.choose, "regular": regular.choose, "expert": expert.choose},
    expert.advise,
    review.review,
    solver.solve_deal,
)
