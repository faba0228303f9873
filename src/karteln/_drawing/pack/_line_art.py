"""Redraws a finished document in pure black and white, for little ink and for the photocopier."""

import re

from ._palette import PALETTE

_DARK = {PALETTE[name] for name in ("ink", "black", "edge", "red")}


def line_art(svg: str) -> str:
    return re.sub(r"#[0-9a-f]{6}\b", lambda colour: "#000" if colour[0] in _DARK else "#fff", svg)
