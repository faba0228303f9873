"""The chance of the last trick, from playing out deals that fit all that was seen."""

from collections.abc import Collection, Iterator, Sequence
from itertools import permutations
from math import factorial, fsum
from typing import NamedTuple

from karteln._core.cards import WELI, Card, Rank
from karteln._core.chance import Chance
from karteln._core.protocol import Cards
from karteln._games.bieten.bot import habits
from karteln._games.bieten.bot.knowledge import Knowledge
from karteln._games.bieten.bot.odds import Prospect
from karteln._games.bieten.bot.tricks import Code, code_of, play_out, playable, trick_on
from karteln._games.bieten.rules.figures import Figure, Hand

TRIES_FOR_A_HAND = 40
FEWEST_DEALS = 30


class Plan(NamedTuple):
    """An order in which to give up one's cards. It is the same in every deal, so it peeks at nothing."""

    cards: Cards
    takers: tuple[float, ...]  # each seat's chance of the last trick


def sample_deals(known: Knowledge, chance: Chance, count: int) -> Iterator[dict[int, Cards]]:
    """The cards that the rivals may still hold, up to `count` times."""
    choices = {rival: known.all_hands.listed(hands) for rival, hands in known.possible.items()}
    # Whoever is most tied down draws first, or the others might take the cards that they need.
    rivals = sorted(choices, key=lambda rival: len(choices[rival]))
    for _ in range(count):
        deal = {}
        taken: set[Card] = set()
        for rival in rivals:
            for _ in range(TRIES_FOR_A_HAND):
                hand = chance.choice(choices[rival])
                if taken.isdisjoint(hand):
                    taken.update(hand)
                    deal[rival] = tuple(card for card in hand if card not in known.board.played[rival])
                    break
        if len(deal) == len(rivals):
            yield deal


class SpielOdds:
    def __init__(self, known: Knowledge, chance: Chance, playouts: int) -> None:
        self._known = known
        self._trick = trick_on(known.board)
        count = max(playouts // max(factorial(len(known.in_hand)), 3), FEWEST_DEALS)
        self._deals = [
            [self._coded(seat, deal.get(seat, ()), chance) for seat in known.seats]
            for deal in sample_deals(known, chance, count)
        ]
        self._tells = [self._tell(seat) for seat in known.seats]

    def plans(self, hand: Hand) -> list[Plan]:
        """The best first; among equals, the one that gives up low cards first."""
        known = self._known
        cards = known.coded(hand)
        orders = list(permutations(cards))
        if cards and known.lays:
            first = playable(list(cards), self._trick.best)
            orders = [order for order in orders if order[0] in first]
        plans = [Plan(tuple(cards[code] for code in order), self._takers(order)) for order in orders]
        return sorted(plans, key=lambda plan: -plan.takers[known.seat])

    def prospect(self, plan: Plan, asked: Collection[int]) -> Prospect:
        seat = self._known.seat
        standing = [share * self._all_yield(asked, taker) for taker, share in enumerate(plan.takers)]
        return Prospect(plan.takers[seat], fsum(standing), standing[seat])

    def _all_yield(self, asked: Collection[int], taker: int) -> float:
        known = self._known
        last_trick_led = bool(known.board.trick) and len(known.board.trick_winners) == len(known.dealt) - 1
        if last_trick_led and not known.in_hand:
            # This seat's card lies open, so nobody has to guess.
            return 0.0 if taker in asked else 1.0
        chance = 1.0
        for seat in asked:
            chance *= 1 - (habits.SPIEL_WINNER_HOLDS if seat == taker else habits.SPIEL_LOSER_HOLDS)
        return chance

    def _takers(self, order: Sequence[Code]) -> tuple[float, ...]:
        seat = self._known.seat
        wins = [0] * len(self._tells)
        for deal in self._deals:
            hands = [hand[:] for hand in deal]
            hands[seat] = list(order)
            wins[play_out(hands, self._trick, seat)] += 1
        weights = [count * tell for count, tell in zip(wins, self._tells, strict=True)]
        total = fsum(weights) or 1.0
        return tuple(weight / total for weight in weights)

    def _tell(self, seat: int) -> float:
        tell = 1.0
        if seat != self._known.seat:
            for word in self._known.clues[seat].said(Figure.SPIEL):
                tell *= habits.SPIEL_TELLS[word]
        return tell

    def _coded(self, seat: int, cards: Cards, chance: Chance) -> list[Code]:
        names = self._known.weli_names(seat) if WELI in cards else None
        name = chance.choice([name for name in names if name.rank == Rank.SOW]) if names else None
        return sorted([code_of(card, name) for card in cards])
