"""A match: what the next deal is, when it ends, and who has won."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from karteln._core.dealing import deal_cards
from karteln._core.protocol import AnyDeal, Setup

_Item = TypeVar("_Item")


class MatchSoFar(NamedTuple):
    game: type[AnyDeal]
    deal: AnyDeal  # the current one
    number: int = 1  # of that deal
    agreed: int | None = None  # how many deals the players want, if they have said

    @property
    def length(self) -> int | None:
        """How many deals there will be: as agreed, and then the rest of their cycle. None with a target."""
        if self.agreed is None or self._has_target:
            return None
        last_place = self._place + self.agreed - self.number
        return self.agreed + len(self._cycle) - 1 - last_place % len(self._cycle)

    @property
    def winners(self) -> list[int]:
        """Nobody, until the match is over. Partners win together, and equal scores share the win."""
        outcome, length = self.deal.outcome, self.length
        if outcome is None:
            return []
        if self._has_target:
            return [] if outcome.winner is None else list(self.deal.side_of(outcome.winner))
        return _highest(self.deal.scores) if length and self.number >= length else []

    @property
    def deal_winners(self) -> list[int]:
        """Those with the most points in this deal, unless all have the same."""
        points = self.deal.outcome.points if self.deal.outcome else ()
        return _highest(points) if len(set(points)) > 1 else []

    def next_setup(self, seed: int | None) -> Setup:
        """After a finished deal. The seats move on by one; scores and the Stock carry over."""
        deal = self.deal
        assert deal.outcome
        setup = deal_cards(self.game, deal.rules, moved_on(deal.scores), seed, deal.outcome.stock)
        return replace(setup, kind=self._cycle[(self._place + 1) % len(self._cycle)].kind)

    @property
    def _has_target(self) -> bool:
        return self.game.target(self.deal.rules) is not None

    @property
    def _cycle(self) -> tuple[type[AnyDeal], ...]:
        return self.game.cycle(self.deal.rules)

    @property
    def _place(self) -> int:
        return self._cycle.index(type(self.deal))


def moved_on(by_seat: tuple[_Item, ...]) -> tuple[_Item, ...]:
    """As it is in the next deal, which forehand deals."""
    return by_seat[1:] + by_seat[:1]


def _highest(values: Sequence[int]) -> list[int]:
    return [seat for seat, value in enumerate(values) if value == max(values)]
