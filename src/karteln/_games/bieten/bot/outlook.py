"""How a seat stands on all five figures, and so what its wild Weli had best be."""

from collections.abc import Collection
from functools import cached_property
from math import fsum

from karteln._core.cards import Suit
from karteln._core.chance import Chance
from karteln._games.bieten.bot.knowledge import Knowledge
from karteln._games.bieten.bot.odds import FigureOdds, Prospect
from karteln._games.bieten.bot.spiel import Plan, SpielOdds
from karteln._games.bieten.bot.stakes import Stakes
from karteln._games.bieten.rules.figures import HAND_FIGURES, Figure, Hand, holding

UNBID_POINTS = 1.3  # an open figure may yet be bid


class Outlook:
    """It works out each estimate only when asked, since most moves need few."""

    def __init__(self, known: Knowledge, chance: Chance, playouts: int) -> None:
        self.known = known
        self._chance = chance
        self._playouts = playouts
        self._odds: dict[Figure, FigureOdds] = {}
        self._plans: dict[Hand, list[Plan]] = {}

    @cached_property
    def hand(self) -> Hand:
        """The seat's cards, with a wild Weli under the name that promises most."""
        hands = self.known.own_hands
        if len(hands) == 1:
            return hands[0]
        worth = {hand: fsum(self._worth(hand, figure) for figure in HAND_FIGURES) for hand in hands}
        # Playing the tricks out is dear, so try only each suit's best name for the figures and its highest.
        finalists = []
        for suit in Suit:
            if in_suit := [hand for hand in reversed(hands) if hand.wild and hand.wild.suit == suit]:
                finalists += [max(in_suit, key=worth.__getitem__), in_suit[0]]
        return max(finalists, key=lambda hand: worth[hand] + self._worth(hand, Figure.SPIEL))

    def hand_for(self, figure: Figure) -> Hand:
        """The same, but with the name that is best for this figure."""
        if figure == Figure.SPIEL:
            return self.hand
        return max([self.hand, *self.known.own_hands], key=lambda hand: self.prospect(hand, figure).wins)

    def plans(self, hand: Hand) -> list[Plan]:
        if hand not in self._plans:
            self._plans[hand] = self._spiel.plans(hand)
        return self._plans[hand]

    def prospect(self, hand: Hand, figure: Figure, asked: Collection[int] = ()) -> Prospect:
        if figure == Figure.SPIEL:
            return self._spiel.prospect(self.plans(hand)[0], asked)
        held = holding(hand, figure)
        if held is None:
            return Prospect(0.0, 0.0, 0.0)
        if figure not in self._odds:
            self._odds[figure] = FigureOdds(self.known, figure)
        return self._odds[figure].prospect(held, asked)

    def is_closed(self, figure: Figure) -> bool:
        return figure in self.known.bids and self.known.bids[figure].closed

    @cached_property
    def _spiel(self) -> SpielOdds:
        return SpielOdds(self.known, self._chance, self._playouts // (3 if self.known.holds_wild else 1))

    def _worth(self, hand: Hand, figure: Figure) -> float:
        if self.is_closed(figure):
            return 0.0
        wins = self.prospect(hand, figure).wins
        if bid := self.known.bids.get(figure):
            return Stakes(self.known, figure).showdown(wins, max(bid.worth, 2))
        # No thought of the target here: figures that were bid are counted first.
        return UNBID_POINTS * (wins - (1 - wins) / len(self.known.rivals))
