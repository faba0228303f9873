"""Every sheet that a page can name."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import chain

from karteln._games import games_with
from karteln._print import aids, pack
from karteln._print.game_sheets import game_sheets
from karteln._print.sheet import Maker
from karteln._teaching import dialect_tasks, guests, worksheets
from karteln._teaching.card_tasks import teaching_of


@cache
def all_sheets() -> Mapping[str, Maker]:
    makers: dict[str, Maker] = {}
    shared = (module.SHEETS.items() for module in (pack, aids, worksheets, dialect_tasks, guests))
    for name, maker in chain(*shared, game_sheets(), _short_rules()):
        if makers.setdefault(name, maker) is not maker:
            raise ValueError(f"two sheets are called {name}")
    return makers


def _short_rules() -> Iterator[tuple[str, Maker]]:
    for game in games_with("teaching"):
        for lesson in teaching_of(game).lessons.values():
            yield f"short-rules-{lesson.rules.name}", lesson.rules
