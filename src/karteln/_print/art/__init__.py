"""The pack as paper needs it."""

from karteln._print.art.backs import backs_svg
from karteln._print.art.icons import ICONS, icon_svg
from karteln._print.art.line_art import line_art
from karteln._print.art.marks import MARKS, mark_svg
from karteln._table.art import all_art


def paper_art() -> dict[str, str]:
    """Each picture twice, as in "colour/german/HK" and "line/german/HK", and what only paper has."""
    return {
        **{f"colour/{name}": svg for name, svg in all_art().items()},
        **{f"line/{name}": line_art(svg) for name, svg in all_art().items()},
        **{f"mark/{mark}": mark_svg(mark) for mark in MARKS},
        **{f"icon/{icon}": icon_svg(icon) for icon in ICONS},
        "colour/backs": backs_svg(colour=True),
        "line/backs": backs_svg(colour=False),
    }
