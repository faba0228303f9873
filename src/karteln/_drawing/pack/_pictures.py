"""The court cards and the Sows: a figure or scene on a tinted panel, with its large suit signs."""

from karteln._cards import Card, Faces, Rank, Suit

from ._parts import place
from ._signs import sign_part

_SKIES = {
    Suit.ACORNS: "$pale_gold",
    Suit.LEAVES: "$pale_green",
    Suit.HEARTS: "$pale_red",
    Suit.BELLS: "$pale_blue",
}

# Children tell the Ober from the Unter by a sign high or low, so the King holds his halfway.
_HIGH = (88, 25)
_HALFWAY = (27, 121)
_LOW = (26, 173)


def picture_face(card: Card, faces: Faces) -> str:
    suit = card.suit.name.lower()
    sign = sign_part(card.suit, faces)
    panel = f'<g fill="{_SKIES[card.suit]}">{place("panel")}</g>'
    match card.rank, faces:
        case Rank.SOW, "german":
            return panel + place(f"sow-{suit}") + place(sign, 51.5, 33, 1.12) + place(sign, 88, 33, 1.12)
        case Rank.SOW, _:
            return panel + place("wreath") + place(sign, 56, 106, 1.6)
        case Rank.KING, _:
            return panel + place(f"king-{suit}") + place(sign, *_HALFWAY, 0.92)
        case Rank.OBER, "german":
            return panel + _medallion(sign, *_HIGH) + place(f"ober-{suit}")
        case Rank.OBER, _:
            return panel + _medallion(sign, *_HIGH) + place(f"queen-{suit}")
        case _:
            return panel + place(f"unter-{suit}") + _medallion(sign, *_LOW)


def _medallion(sign: str, x: float, y: float) -> str:
    return place("medallion", x, y) + place(sign, x, y, 0.95)
