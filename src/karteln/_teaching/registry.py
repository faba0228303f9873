"""Every sheet that a page can name."""

from collections.abc import Mapping

from karteln._print import aids, game_sheets, pack
from karteln._print.sheet import Maker
from karteln._teaching import worksheets


def all_sheets() -> Mapping[str, Maker]:
    return {**aids.SHEETS, **game_sheets.SHEETS, **pack.SHEETS, **worksheets.SHEETS}
