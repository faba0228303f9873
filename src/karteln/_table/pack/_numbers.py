"""The Six to the Ten: pips in two columns, with an animal at the foot."""

from typing import NamedTuple

from karteln._core.cards import WELI, Card, Faces, Rank, Suit

from ._parts import place
from ._signs import sign_part

# The pips keep to the right of the index.
_MIDDLE = 70
_COLUMNS = (52, 88)
_GROUND = 190


class _Layout(NamedTuple):
    scale: float
    rows: tuple[float, ...]

    def centres(self, count: int) -> list[tuple[int, float]]:
        """An odd pip has the top row to itself."""
        odd = count % 2
        return [(_MIDDLE, y) for y in self.rows[:odd]] + [(x, y) for y in self.rows[odd:] for x in _COLUMNS]


_LAYOUTS = {
    Rank.SIX: _Layout(1.02, (36, 86, 136)),
    Rank.SEVEN: _Layout(0.98, (28, 63, 105, 147)),
    Rank.EIGHT: _Layout(0.96, (29, 69, 109, 149)),
    Rank.NINE: _Layout(0.88, (25, 53, 88, 123, 158)),
    Rank.TEN: _Layout(0.85, (25, 58.5, 92, 125.5, 159)),
}
# The Weli's pips close up to leave room for its ribbon.
_WELI_LAYOUT = _Layout(0.96, (28, 64, 100))

# From the Six to the Ten.
_ANIMALS = {
    Suit.ACORNS: ("owl", "squirrel", "fox", "hedgehog", "toadstools"),
    Suit.LEAVES: ("hare", "goose", "toadstools", "snail", "hedgehog"),
    Suit.HEARTS: ("cat", "rooster", "hare", "songbird", "snail"),
    Suit.BELLS: ("fox", "goose", "rooster", "cat", "songbird"),
}


def number_face(card: Card, faces: Faces) -> str:
    is_weli = card == WELI and faces == "german"
    layout = _WELI_LAYOUT if is_weli else _LAYOUTS[card.rank]
    centres = layout.centres(card.rank)
    tree = _tree(card.suit, centres, layout.scale) if faces == "german" else ""
    foot = place("weli") if is_weli else place(_ANIMALS[card.suit][card.rank - Rank.SIX], 24, _GROUND - 2)
    pips = "".join(place(sign_part(card.suit, faces), x, y, layout.scale) for x, y in centres)
    return place("lawn") + tree + foot + pips


def _tree(suit: Suit, centres: list[tuple[int, float]], scale: float) -> str:
    """Bells hang from its twigs, and the other signs grow on them."""
    hanging = suit == Suit.BELLS
    reach = (-16 if hanging else 15) * scale
    ends = [(x, round(y + reach)) for x, y in centres]
    bend = -5 if hanging else 5
    twigs = "".join(
        f"M{_MIDDLE} {y + 10}C{_MIDDLE} {y + bend // 2} {x} {y + bend} {x} {y}"
        for x, y in ends
        if x != _MIDDLE
    )
    trunk = f"M{_MIDDLE} {_GROUND}V{ends[0][1] + (0 if len(ends) % 2 else 10)}"
    colour = "$brown" if suit == Suit.ACORNS else "$green"
    return f'<path stroke="{colour}" stroke-width="1.8" d="{trunk}{twigs}"/>' + place("tree-foot")
