"""The players' names."""

import unicodedata
from collections.abc import Sequence

from karteln._core.facts import InputError
from karteln._core.protocol import AnyDeal
from karteln._core.spelling import composed

LONGEST_NAME = 40
USUAL_NAMES = ("Resi", "Toni", "Vroni", "Sepp", "Liesl", "Xaver")

# Control characters, lone surrogates, and line and paragraph separators.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}


def name_key(name: str) -> str:
    """The same for all ways of typing one name."""
    return composed(" ".join(name.split())).casefold()


def check_player_count(game: type[AnyDeal], count: int) -> None:
    if count not in game.player_counts:
        counts = sorted(game.player_counts)
        low, high = counts[0], counts[-1]
        if low < high and counts == list(range(low, high + 1)):
            raise InputError("player-range", game=game.name, found=count, low=low, high=high)
        raise InputError("player-count", game=game.name, found=count, counts=counts)


def checked_names(game: type[AnyDeal], given: Sequence[object]) -> tuple[str, ...]:
    check_player_count(game, len(given))
    names: dict[str, str] = {}
    for seat, typed in enumerate(given):
        name = typed.strip() if isinstance(typed, str) else ""
        if not name or any(unicodedata.category(letter) in _UNPRINTABLE for letter in name):
            raise InputError("bad-name", seat=seat, name=typed)
        if min(len(name), len(composed(name))) > LONGEST_NAME:  # ü is one character, however it is stored
            raise InputError("long-name", seat=seat, name=name, limit=LONGEST_NAME)
        if name_key(name) in names:
            raise InputError("same-name", seat=seat, name=name)
        names[name_key(name)] = name
    return tuple(names.values())
