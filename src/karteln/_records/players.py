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
    counts = game.player_counts
    if count not in counts:
        key = "player-range" if len(counts) > 1 else "player-count"
        raise InputError(key, game=game.name, found=count, low=counts[0], high=counts[-1])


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
