"""The rules of the games. They hold no sentences: a move yields events, and a refusal names a rule."""

from karteln._games.bieten.deal import Bieten
from karteln._games.facts import InputError
from karteln._games.protocol import AnyDeal
from karteln._games.spelling import closest
from karteln._games.unteransetzen.deal import Unteransetzen
from karteln._games.wallachen.deal import Wallachen

GAMES: dict[str, type[AnyDeal]] = {
    Unteransetzen.name: Unteransetzen,
    Bieten.name: Bieten,
    Wallachen.name: Wallachen,
}


def find_game(name: object) -> type[AnyDeal]:
    game = GAMES.get(name.strip().lower()) if isinstance(name, str) else None
    if game is None:
        raise InputError("unknown-game", name=name, known=list(GAMES), meant=closest(name, GAMES))
    return game
