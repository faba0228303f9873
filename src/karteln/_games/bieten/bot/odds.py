"""The chance of having the best Rot, Grün, Gleich or Hanger, from counting each rival's possible hands."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from karteln._core.cards import WELI
from karteln._games.bieten.bot import habits
from karteln._games.bieten.bot.hand_sets import HandSet, Ladder, Level, ladder, level_of
from karteln._games.bieten.bot.knowledge import Knowledge
from karteln._games.bieten.rules.bids import is_gespannt
from karteln._games.bieten.rules.figures import FIGURE_SUITS, Figure, Holding


class Prospect(NamedTuple):
    """Chances from 0 to 1, where some rivals are asked whether they will hold."""

    wins: float
    stands: float  # all who are asked say guad
    wins_and_stands: float


class Rung(NamedTuple):
    """A rival's hands on one level, or without the figure."""

    level: Level | None
    weight: int
    holds: int  # in percent, if asked


class FigureOdds:
    """With `read_calls`, a call hints at a good figure; without, it shows only that there is one."""

    def __init__(self, known: Knowledge, figure: Figure, *, read_calls: bool = True) -> None:
        self._known = known
        self._figure = figure
        self._read_calls = read_calls
        self._rungs = {rival: list(self._rungs_of(rival)) for rival in known.rivals}

    def prospect(self, held: Holding, asked: Collection[int] = ()) -> Prospect:
        """A tie that nobody wins counts as lost."""
        own = level_of(held, self._known.suits_break_ties)
        wins = stands = wins_and_stands = 1.0
        for rival, rungs in self._rungs.items():
            total = lower = yielding = lower_yielding = 0
            for level, weight, holds in rungs:
                yields = weight * (100 - holds if rival in asked else 100)
                total += weight
                yielding += yields
                if level is None or level < own:
                    lower += weight
                    lower_yielding += yields
            thinning = 1 - (total - lower) / total * self._crowding(rival)
            wins *= lower / total * thinning
            stands *= yielding / (100 * total)
            wins_and_stands *= lower_yielding / (100 * total) * thinning
        return Prospect(wins, stands, wins_and_stands)

    def _crowding(self, rival: int) -> float:
        """If the rivals before this one lack a higher card, there are fewer other places for it to be."""
        if self._figure not in FIGURE_SUITS:
            return 0.0
        known = self._known
        taken = sum(len(known.sight.hands[seat]) for seat in known.rivals if seat < rival)
        return taken / (len(known.unplayed) - len(known.in_hand) - taken)

    def _rungs_of(self, rival: int) -> Iterator[Rung]:
        known = self._known
        habit = habits.HOLD_THREE if self._figure in known.bids else habits.HOLD
        # The rival measures a holding against what can be seen of this seat.
        own = _counts(known.ladder(known.seat, self._figure), known.public[known.seat])
        own_total = sum(count for _, count in own)
        own_lacking = known.public[known.seat].bit_count() - own_total
        for rungs, hands, share in self._layers(rival):
            counts = _counts(rungs, hands)
            yield Rung(None, (hands.bit_count() - sum(count for _, count in counts)) * share * 100, 0)
            beaten = passed = 0
            for level, count in counts:
                while passed < len(own) and own[passed][0] < level:
                    beaten += own[passed][1]
                    passed += 1
                of_owners = beaten / max(own_total, 1)
                of_all = (beaten + own_lacking) / (own_total + own_lacking)
                percent = self._likelihood(rival, of_all, of_owners) if self._read_calls else 100
                yield Rung(level, count * share * percent, habit.percent(of_owners))

    def _layers(self, rival: int) -> Iterator[tuple[Ladder, HandSet, int]]:
        """The rival's hands, and the share in percent with which they count on each ladder."""
        known = self._known
        hands, rungs = known.possible[rival], known.ladder(rival, self._figure)
        if known.wild and not known.board.weli_as and self._figure not in known.clues[rival].owned:
            with_weli = hands & known.all_hands.having[WELI]
            hands ^= with_weli
            unhelped = ladder(len(known.dealt), self._figure, (), known.suits_break_ties)
            yield rungs, with_weli, habits.WELI_HELPS
            yield unhelped, with_weli, 100 - habits.WELI_HELPS
        yield rungs, hands, 100

    def _likelihood(self, rival: int, of_all: float, of_owners: float) -> int:
        """Of what the rival has said about this figure, for a holding that beats these shares of hands."""
        known = self._known
        said = known.clues[rival].said(self._figure)
        if "three" in said:
            return habits.THREE.percent(of_owners)
        if "bid" in said:
            return habits.BID.percent(of_all)
        if "hold" in said:
            return habits.HOLD.percent(of_owners)
        if "guad" in said:
            return 100 - habits.HOLD.percent(of_owners)
        could_bid = known.board.played[rival] and not is_gespannt(known.board.standings[rival], known.target)
        return habits.STAY_SILENT.percent(of_all) if could_bid and self._figure not in known.bids else 100


def _counts(rungs: Ladder, hands: HandSet) -> list[tuple[Level, int]]:
    return [(level, count) for level, on_level in rungs if (count := (on_level & hands).bit_count())]
