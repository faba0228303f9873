"""The court cards and the Sows: a figure or scene before the Alps, with its large suit signs."""

from karteln._core.cards import Card, Faces, Rank

from ._parts import place
from ._signs import sign_part

# Children tell the Ober from the Unter by a sign high or low, so the King holds his halfway.
_HIGH = (88, 24)
_HALFWAY = (27, 122)
_LOW = (25, 175)


def picture_face(card: Card, faces: Faces) -> str:
    return place("mountains") + _subject(card, faces)


def _subject(card: Card, faces: Faces) -> str:
    suit = card.suit.name.lower()
    sign = sign_part(card.suit, faces)
    match card.rank, faces:
        case Rank.SOW, "german":
            return place(f"sow-{suit}") + place(sign, 51.5, 33, 1.12) + place(sign, 88, 33, 1.12)
        case Rank.SOW, _:
            return place("wreath") + place(sign, 56, 112, 1.6)
        case Rank.KING, _:
            return place(f"king-{suit}") + place(sign, *_HALFWAY, 0.92)
        case Rank.OBER, "german":
            return _medallion(sign, *_HIGH) + place(f"ober-{suit}")
        case Rank.OBER, _:
            return _medallion(sign, *_HIGH) + place(f"queen-{suit}")
        case _:
            return place(f"unter-{suit}") + _medallion(sign, *_LOW)


def _medallion(sign: str, x: float, y: float) -> str:
    return place("medallion", x, y) + place(sign, x, y, 0.92)
