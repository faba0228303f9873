"""Every sheet that a page can name."""

from collections.abc import Mapping
from functools import cache
from itertools import chain

from karteln._print import aids, pack
from karteln._print.game_sheets import game_sheets
from karteln._print.sheet import Maker
from karteln._teaching import worksheets


@cache
def all_sheets() -> Mapping[str, Maker]:
    makers: dict[str, Maker] = {}
    shared = (module.SHEETS.items() for module in (pack, aids, worksheets))
    for name, maker in chain(*shared, game_sheets()):
        if makers.setdefault(name, maker) is not maker:
            raise ValueError(f"two sheets are called {name}")
    return makers
