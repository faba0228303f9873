"""A game with nothing but rules and words. It borrows the rules, and says "Weiter" as Wallachen does."""

from karteln._core.declaration import Declaration
from karteln._games import GAMES


class Bare(GAMES["unteransetzen"]):
    name = "bare"


GAME = Declaration(__name__, Bare, uses=("unteransetzen",))
