"""Sets of hands, each as one integer with a bit for every hand there is, so that counting them is cheap."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, compress

from karteln._core.cards import PACK_32, WELI, Card, Rank, Suit, fanned, of_suit
from karteln._core.protocol import Cards
from karteln._games.bieten.rules.figures import FIGURE_SUITS, Figure, Holding

PACK = (*PACK_32, WELI)
HandSet = int
Level = tuple[tuple[int, Rank, bool], int]  # of two holdings, the one on the higher level wins
Ladder = list[tuple[Level, HandSet]]  # the hands on each level, from the lowest up

_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")


def level_of(held: Holding, suits_break_ties: bool) -> Level:
    return held.strength, held.tie_strength if suits_break_ties else 0


class AllHands:
    """Every hand of one size."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._hands = list(combinations(PACK, size))
        digits = {card: bytearray(b"0" * len(self._hands)) for card in PACK}
        for place, hand in enumerate(self._hands):
            for card in hand:
                digits[card][place] = ord("1")
        self.having = {card: int(digits[card], 2) for card in PACK}
        self.every: HandSet = (1 << len(self._hands)) - 1

    def with_all(self, cards: Iterable[Card]) -> HandSet:
        hands = self.every
        for card in cards:
            hands &= self.having[card]
        return hands

    def with_any(self, cards: Iterable[Card]) -> HandSet:
        hands = 0
        for card in cards:
            hands |= self.having[card]
        return hands

    def listed(self, hands: HandSet) -> list[Cards]:
        flags = f"{hands:0{len(self._hands)}b}".encode().translate(_DIGITS_TO_FLAGS)
        return list(compress(self._hands, flags))


@lru_cache(maxsize=2)
def all_hands(size: int) -> AllHands:
    return AllHands(size)


@lru_cache(maxsize=64)
def ladder(size: int, figure: Figure, weli_names: Cards | None, suits_break_ties: bool) -> Ladder:
    """The hands that own a figure. A wild Weli takes the best of its names; a plain one has None."""
    reaching: dict[Level, HandSet] = {}
    for held, hands in _holdings(all_hands(size), figure, weli_names):
        level = level_of(held, suits_break_ties)
        reaching[level] = reaching.get(level, 0) | hands
    rungs = []
    higher = 0
    for level in sorted(reaching, reverse=True):
        rungs.append((level, reaching[level] & ~higher))
        higher |= reaching[level]
    return rungs[::-1]


def owners(rungs: Ladder) -> HandSet:
    owning = 0
    for _, hands in rungs:
        owning |= hands
    return owning


def _holdings(hands: AllHands, figure: Figure, weli_names: Cards | None) -> Iterator[tuple[Holding, HandSet]]:
    for cards in _groups(fanned(PACK if weli_names is None else PACK_32), figure, hands.size):
        yield Holding(cards, None), hands.with_all(cards)
        for name in cards:
            if name in (weli_names or ()):
                dealt = (WELI if card == name else card for card in cards)
                yield Holding(cards, name), hands.with_all(dealt) & ~hands.having[name]


def _groups(pack: list[Card], figure: Figure, longest: int) -> Iterator[Cards]:
    """All the ways to make a figure."""
    if figure in FIGURE_SUITS:
        yield from combinations(of_suit(pack, FIGURE_SUITS[figure]), 1)
        return
    for length in range(2, longest + 1):
        if figure == Figure.GLEICH:
            for rank in Rank:
                yield from combinations([card for card in pack if card.rank == rank], length)
        else:
            for suit in Suit:
                run = of_suit(pack, suit)
                yield from (tuple(run[top : top + length]) for top in range(len(run) - length + 1))
