"""The finished SVG documents."""

from karteln._core.cards import Card, Faces, Rank, Suit

from ._index import index
from ._numbers import number_face
from ._parts import document, place
from ._pictures import picture_face
from ._signs import SIGN_SIZE, sign_part
from ._sky import sky

_WIDTH, _HEIGHT = 112, 200


def card_svg(card: Card, faces: Faces = "german") -> str:
    """The face of a card, 112 by 200, with its index inside the top left 32 by 56."""
    face = number_face(card, faces) if card.rank <= Rank.TEN else picture_face(card, faces)
    return document(place("blank") + sky(card.suit) + face + index(card, faces), _WIDTH, _HEIGHT)


def back_svg() -> str:
    """The back of every card, the same upside down."""
    return document(place("blank") + place("back"), _WIDTH, _HEIGHT)


def sign_svg(suit: Suit, faces: Faces = "german") -> str:
    """A suit's sign alone, on a transparent square."""
    return document(place(sign_part(suit, faces), SIGN_SIZE / 2, SIGN_SIZE / 2), SIGN_SIZE, SIGN_SIZE)
