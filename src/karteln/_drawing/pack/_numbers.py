"""The Six to the Ten: pips in two columns, with an animal at the foot."""

from karteln._cards import WELI, Card, Faces, Rank, Suit

from ._parts import place
from ._signs import sign_part

_MIDDLE = 56
_COLUMNS = (41.5, 70.5)
_GROUND = 188
_PIP_SCALE = 0.84

# The height of each row. An odd pip has the first row to itself.
_ROWS = {
    Rank.SIX: (34, 80, 126),
    Rank.SEVEN: (25, 60, 98, 136),
    Rank.EIGHT: (26, 63, 100, 137),
    Rank.NINE: (22, 51, 83, 115, 147),
    Rank.TEN: (22, 53.5, 85, 116.5, 148),
}
# The Weli's pips close up to leave room for its ribbon.
_WELI_ROWS = (24, 58, 92)

# From the Six to the Ten.
_ANIMALS = {
    Suit.ACORNS: ("owl", "squirrel", "fox", "hedgehog", "toadstools"),
    Suit.LEAVES: ("hare", "goose", "toadstools", "snail", "hedgehog"),
    Suit.HEARTS: ("cat", "rooster", "hare", "songbird", "snail"),
    Suit.BELLS: ("goose", "goose", "rooster", "cat", "songbird"),
}


def number_face(card: Card, faces: Faces) -> str:
    is_weli = card == WELI and faces == "german"
    pips = _pip_centres(card.rank, _WELI_ROWS if is_weli else _ROWS[card.rank])
    sign = sign_part(card.suit, faces)
    stalk = _stalk(card.suit, pips) if faces == "german" else ""
    foot = place("weli") if is_weli else place(_ANIMALS[card.suit][card.rank - Rank.SIX], 23, _GROUND)
    return stalk + place("mound") + foot + "".join(place(sign, x, y, _PIP_SCALE) for x, y in pips)


def _pip_centres(count: int, rows: tuple[float, ...]) -> list[tuple[float, float]]:
    odd = count % 2
    return [(_MIDDLE, y) for y in rows[:odd]] + [(x, y) for y in rows[odd:] for x in _COLUMNS]


def _stalk(suit: Suit, pips: list[tuple[float, float]]) -> str:
    """A little tree. Bells hang from its twigs, and the other signs grow on them."""
    if suit == Suit.BELLS:
        twigs = [
            f"M{_MIDDLE} {y - 8:g}C{_MIDDLE} {y - 18:g} {x:g} {y - 20:g} {x:g} {y - 14:g}" for x, y in pips
        ]
    else:
        twigs = [
            f"M{_MIDDLE} {y + 24:g}C{_MIDDLE} {y + 14:g} {x:g} {y + 21:g} {x:g} {y + 12:g}" for x, y in pips
        ]
    top = pips[0][1] + (-8 if suit == Suit.BELLS else 24)
    colour = "$brown" if suit == Suit.ACORNS else "$green"
    return f'<path stroke="{colour}" stroke-width="1.5" d="M{_MIDDLE} {_GROUND}V{top:g}{"".join(twigs)}"/>'
