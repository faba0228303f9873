"""Which part draws a suit's sign. Each fits a square of `SIGN_SIZE` around its origin."""

from karteln._core.cards import Faces, Suit

SIGN_SIZE = 40

_SIGNS: dict[Faces, dict[Suit, str]] = {
    "german": {Suit.ACORNS: "acorn", Suit.LEAVES: "leaf", Suit.HEARTS: "heart", Suit.BELLS: "bell"},
    "french": {Suit.ACORNS: "club", Suit.LEAVES: "spade", Suit.HEARTS: "plain-heart", Suit.BELLS: "diamond"},
}


def sign_part(suit: Suit, faces: Faces) -> str:
    return _SIGNS[faces][suit]
