"""Imagined deals. Each fits all that a seat has seen, and those that fit the calls come up more often."""

from collections.abc import Iterator
from typing import NamedTuple

from karteln._core.cards import PACK_32, Card, Rank, Suit
from karteln._core.chance import Chance
from karteln._games.wallachen.bot.counting import (
    BIT,
    FROM_THE_START,
    bettel_danger,
    bits,
    counted_tricks,
    holdings,
    mord_gaps,
)
from karteln._games.wallachen.bot.knowledge import Knowledge
from karteln._games.wallachen.bot.solver import SEATS
from karteln._games.wallachen.rules.contracts import TRICKS, Contract
from karteln._games.wallachen.rules.deal import Phase

ASIDE = len(SEATS)  # the place of the Start, or of the cards laid away
SWAPS = 60  # tried between one deal and the next
# How much rarer a deal is for each point of oddness. None is ever ruled out, since people do odd things.
RARITY = [1 / (1 << points) for points in range(12)]
SOWS = bits(card for card in PACK_32 if card.rank == Rank.SOW)


class Guess(NamedTuple):
    hands: list[list[Card]]
    aside: list[Card]  # empty where this seat has seen those two cards


def guesses(known: Knowledge, chance: Chance) -> Iterator[Guess]:
    """An endless walk among the deals that fit, by swapping two unseen cards at a time (Metropolis)."""
    allowed = {seat: bits(cards) for seat, cards in known.possible.items()} | {ASIDE: bits(known.unseen)}
    places = _first_fit(known, chance)
    held = [bits(cards) for cards in places]
    slots = [(place, index) for place in allowed for index in range(len(places[place]))]
    clues = Clues(known)
    oddness = clues.oddness(held)
    swaps = 3 * SWAPS  # at first, to forget where the walk began
    while True:
        for _ in range(swaps if slots else 0):
            (here, mine), (there, theirs) = chance.choice(slots), chance.choice(slots)
            given, taken = BIT[places[here][mine]], BIT[places[there][theirs]]
            if here == there or not (given & allowed[there] and taken & allowed[here]):
                continue
            swapped = held.copy()
            swapped[here] ^= given | taken
            swapped[there] ^= given | taken
            rise = clues.oddness(swapped) - oddness
            if rise <= 0 or chance.random() < RARITY[min(rise, len(RARITY) - 1)]:
                held, oddness = swapped, oddness + rise
                places[here][mine], places[there][theirs] = places[there][theirs], places[here][mine]
        yield Guess([cards.copy() for cards in places[:ASIDE]], places[ASIDE].copy())
        swaps = SWAPS


def _first_fit(known: Knowledge, chance: Chance) -> list[list[Card]]:
    """Each hand takes first the cards that the other cannot hold. What is left over lies aside."""
    places = [known.hand if seat == known.seat else [] for seat in SEATS]
    left = chance.shuffled(known.unseen)
    for seat, other in zip(known.others, reversed(known.others), strict=True):
        fitting = [card for card in left if card in known.possible[seat]]
        fitting.sort(key=known.possible[other].__contains__)
        places[seat] = fitting[: len(known.sight.hands[seat])]
        left = [card for card in left if card not in places[seat]]
    return [*places, left]


class Clues:
    """What the calls, the choice of trumps and common sense suggest about the other hands."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self.played = [bits(cards) for cards in known.played]
        self.least, self.most = [0 for _ in SEATS], [TRICKS for _ in SEATS]
        self.aims: dict[int, Contract] = {}  # Bettel or Mord
        for kind, seat, facts, _ in known.sight.events:
            if seat is not None and kind in ("bid", "hold", "pass"):
                self._hear(kind, seat, facts["contract"])
        self.has_laid_away = known.board.phase in (Phase.PLAY, Phase.RE)
        self.trumps = list(Suit).index(known.board.trumps) if known.board.trumps else 0

    def _hear(self, kind: str, seat: int, contract: Contract | None) -> None:
        if contract is None:
            self.most[seat] = int(Contract.SIX) - 1
        elif kind == "pass":
            self.most[seat] = int(contract) if contract.has_trumps else TRICKS
        elif contract.has_trumps:
            self.least[seat] = int(contract)
        else:
            self.aims[seat] = contract

    def oddness(self, held: list[int]) -> int:
        known, points = self.known, 0
        for seat in known.others:
            hand = held[seat] | self.played[seat]
            if self.has_laid_away and seat == known.board.declarer:
                points += self._as_declarer(seat, hand, held[ASIDE])
            elif seat in self.aims:
                points += self._for_flat_rate(self.aims[seat], hand) // 2
            else:
                points += self._against_the_bidding(seat, counted_tricks(hand) + FROM_THE_START)
        return points

    def _against_the_bidding(self, seat: int, tricks: int) -> int:
        return 2 * max(self.least[seat] - tricks, 0) + max(tricks - self.most[seat], 0)

    def _for_flat_rate(self, contract: Contract, hand: int) -> int:
        if contract == Contract.MORD:
            return mord_gaps(hand)
        return bettel_danger(hand, self.known.beat_in_bettel) // 2

    def _as_declarer(self, seat: int, hand: int, away: int) -> int:
        if not self.known.contract.has_trumps:
            return self._for_flat_rate(self.known.contract, hand)
        lengths = [holding.bit_count() for holding in holdings(hand)]
        laid = holdings(away)
        return (
            2 * max(self.least[seat] - counted_tricks(hand), 0)
            + 4 * (max(lengths) - lengths[self.trumps])
            + 6 * (laid[self.trumps].bit_count() + (away & SOWS).bit_count())
            + sum(min(length, 3) for length, cards in zip(lengths, laid, strict=True) if cards)
        )
