"""The tinted background of a face. It sets the index apart, so its small sign is not counted as a pip."""

from karteln._core.cards import Suit

_TINTS = {
    Suit.ACORNS: "$pale_gold",
    Suit.LEAVES: "$pale_green",
    Suit.HEARTS: "$pale_red",
    Suit.BELLS: "$pale_blue",
}


def sky(suit: Suit) -> str:
    return f'<use href="#sky" fill="{_TINTS[suit]}"/>'
