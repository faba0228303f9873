"""Every sheet that a page can name. A module or package in this one adds some by defining `SHEETS`."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from karteln._sheets.sheet import Maker


@cache
def all_sheets() -> Mapping[str, Maker]:
    makers: dict[str, Maker] = {}
    for module in iter_modules([str(Path(__file__).parent)]):
        added = getattr(import_module(f"{__package__}.{module.name}"), "SHEETS", {})
        if taken := makers.keys() & added.keys():
            raise ValueError(f"{module.name} repeats the sheets {sorted(taken)}")
        makers |= added
    return makers
