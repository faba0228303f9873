"""Reads the drawings in `parts/` and assembles them into documents.

A part is an SVG file whose name is unique across the folders. It names its colours from the palette, and
draws another part with `<use href="#name"/>`. It inherits a round ink outline, one unit wide, and no fill.
Whole figures and scenes use the card's coordinates; smaller parts are drawn around their own origin.
"""

import re
from functools import cache
from importlib.resources import files
from string import Template

from ._palette import PALETTE

_WRAPPING = re.compile(r"<!--.*?-->|</?svg[^>]*>|\n\s*", re.DOTALL)
_REFERENCE = re.compile(r'href="#([^"]+)"')
_PEN = 'fill="none" stroke="$ink" stroke-linecap="round" stroke-linejoin="round"'


@cache
def _parts() -> dict[str, str]:
    return {
        file.name.removesuffix(".svg"): _WRAPPING.sub("", file.read_text(encoding="utf-8"))
        for folder in (files(__package__) / "parts").iterdir()
        if folder.is_dir()
        for file in folder.iterdir()
        if file.name.endswith(".svg") and not file.name.startswith(".")
    }


def part_names() -> list[str]:
    return sorted(_parts())


def place(part: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Markup that draws a part with its origin at (x, y), turned clockwise by `turn` degrees."""
    steps = []
    if x or y:
        steps.append(f"translate({x:g} {y:g})")
    if turn:
        steps.append(f"rotate({turn:g})")
    if scale != 1:
        steps.append(f"scale({scale:g})")
    transform = f' transform="{" ".join(steps)}"' if steps else ""
    return f'<use href="#{part}"{transform}/>'


def document(body: str, width: int, height: int) -> str:
    """A standalone SVG document that carries just the parts its body needs."""
    definitions = "".join(f'<g id="{name}">{_parts()[name]}</g>' for name in sorted(_needed_by(body)))
    return Template(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}"><defs>{definitions}</defs><g {_PEN}>{body}</g></svg>'
    ).substitute(PALETTE)


def _needed_by(markup: str) -> set[str]:
    direct = set(_REFERENCE.findall(markup))
    return direct.union(*(_needed_by(_parts()[name]) for name in direct))
