"""The pack as standalone SVG documents: German and French faces, the back and the suit signs."""

from ._documents import back_svg, card_svg, sign_svg
from ._line_art import line_art

__all__ = ["back_svg", "card_svg", "line_art", "sign_svg"]
