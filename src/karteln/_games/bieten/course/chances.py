"""What the reader can tell about a figure from the cards in sight, and when that settles an answer."""

from typing import NamedTuple

from karteln._core.moves import HOLD, Move
from karteln._course.position import Position
from karteln._games.bieten.bot.knowledge import Knowledge
from karteln._games.bieten.bot.odds import FigureOdds
from karteln._games.bieten.course.deals import deal_of, held_by, own_figure
from karteln._games.bieten.rules.deal import GUAD
from karteln._games.bieten.rules.figures import Figure

# A look breaks even at one win in four against one rival, and at one in six against two.
WORTH_A_LOOK = 0.4
HOPELESS = 0.08
MOST_PLAYERS = 3
ROOM = 6  # nearer to the target than this, the score may matter more than the odds
HONEST_BID = 0.7  # the share of hands that a bid beats if it is no bluff: an Ober, or any pair or run


class _WithoutBluffs(FigureOdds):
    def _likelihood(self, rival: int, of_all: float, of_owners: float) -> int:
        is_bluff = "bid" in self._known.clues[rival].said(self._figure) and of_all < HONEST_BID
        return 1 if is_bluff else 100  # never 0, since a bluff may be all that is left


class Advice(NamedTuple):
    answer: Move
    why: str  # a key of the catalogue


def chance_to_win(position: Position, figure: Figure, *, bluffs: bool = True) -> float:
    """Against a bidder who bids any figure at all, or against one who bids only good ones."""
    known = Knowledge(deal_of(position).sight(position.seat))
    odds = FigureOdds(known, figure, read_calls=False) if bluffs else _WithoutBluffs(known, figure)
    return odds.prospect(own_figure(position, figure)).wins


def is_sure(position: Position, figure: Figure) -> bool:
    """Once it is held, no hand that a rival may have beats the reader's."""
    return (
        held_by(position.record, position.seat, figure) is not None and chance_to_win(position, figure) == 1
    )


def clear_answer(position: Position, figure: Figure) -> Advice | None:
    """To the call that waits for the reader, if there is one that every good player would give."""
    deal = deal_of(position)
    if deal.refusal(position.seat, HOLD):
        return Advice(GUAD, "forced")
    if figure == Figure.SPIEL or deal.bids[figure].raiser is not None:
        return None
    if len(deal.seats) > MOST_PLAYERS or max(deal.standings) + ROOM > deal.target(deal.rules):
        return None
    worst, best = sorted(chance_to_win(position, figure, bluffs=bluffs) for bluffs in (False, True))
    if worst >= WORTH_A_LOOK:
        return Advice(HOLD, "sure" if worst == 1 else "good")
    if best <= HOPELESS:
        return Advice(GUAD, "lost" if best == 0 else "poor")
    return None
