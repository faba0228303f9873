"""The pack as standalone SVG documents: German and French faces, the back and the suit signs."""

from ._documents import back_svg, card_svg, sign_svg
from ._line_art import line_art
from ._paper import MARKS, backs_svg, mark_svg

__all__ = ["MARKS", "back_svg", "backs_svg", "card_svg", "line_art", "mark_svg", "sign_svg"]
