"""Every picture of the pack under one name, such as "german/HK", "french/E" or "back"."""

from base64 import b64encode
from collections.abc import Mapping
from functools import cache

from karteln._cards import FACES, PACK_36, Faces, Suit
from karteln._coach.table import BACK
from karteln._drawing.pack import MARKS, back_svg, backs_svg, card_svg, line_art, mark_svg, sign_svg

CARD_HEIGHT = 200 / 112  # in widths


def art_name(subject: str, faces: Faces) -> str:
    return BACK if subject == BACK else f"{faces}/{subject}"


@cache
def all_art() -> Mapping[str, str]:
    art = {BACK: back_svg()}
    for faces in FACES:
        art |= {art_name(str(card), faces): card_svg(card, faces) for card in PACK_36}
        art |= {art_name(suit, faces): sign_svg(suit, faces) for suit in Suit}
    return art


def paper_art() -> dict[str, str]:
    """Each picture twice, as in "colour/german/HK" and "line/german/HK", and what only a printed pack has."""
    return {
        **{f"colour/{name}": svg for name, svg in all_art().items()},
        **{f"line/{name}": line_art(svg) for name, svg in all_art().items()},
        **{f"mark/{mark}": mark_svg(mark) for mark in MARKS},
        "colour/backs": backs_svg(colour=True),
        "line/backs": backs_svg(colour=False),
    }


def art_uri(name: str) -> str:
    return "data:image/svg+xml;base64," + b64encode(all_art()[name].encode()).decode()
