"""A partnership game with nothing but rules and words. Only the `toy` fixture registers it."""

from karteln._core.declaration import Declaration
from tests.games.toy.rules import Toy

GAME = Declaration(__name__, Toy)
