"""The only list of games. Each has a package here, which is imported when the game is first asked for."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from karteln._core.declaration import Declaration
from karteln._core.facts import InputError
from karteln._core.protocol import AnyDeal
from karteln._core.spelling import closest

# In the book's order. A test adds a game of its own with `monkeypatch.setitem(PACKAGES, name, package)`.
PACKAGES = {name: f"{__name__}.{name}" for name in ("unteransetzen", "bieten", "wallachen")}


def declaration_of(game: str) -> Declaration:
    declaration: Declaration = import_module(PACKAGES[game]).GAME
    return declaration


class _Games(Mapping[str, type[AnyDeal]]):
    """Each game's rules by its name. Its names load nothing, and `values()` loads every game."""

    def __getitem__(self, name: str) -> type[AnyDeal]:
        return declaration_of(name).deal

    def __contains__(self, name: object) -> bool:
        return name in PACKAGES

    def __iter__(self) -> Iterator[str]:
        return iter(PACKAGES)

    def __len__(self) -> int:
        return len(PACKAGES)


GAMES = _Games()


def find_game(name: object) -> type[AnyDeal]:
    game = GAMES.get(name.strip().lower()) if isinstance(name, str) else None
    if game is None:
        raise InputError("unknown-game", name=name, known=list(GAMES), meant=closest(name, GAMES))
    return game
