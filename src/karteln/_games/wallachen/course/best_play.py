"""How a deal goes on when everybody sees all the cards and plays their best."""

from collections.abc import Callable

from karteln._course.position import Position
from karteln._games.wallachen.bot.solver import solve_deal
from karteln._games.wallachen.course.tables import replayed
from karteln._games.wallachen.rules.contracts import Contract
from karteln._games.wallachen.rules.deal import Wallachen
from karteln._records.record import Turn


def best_turns(position: Position, until: Callable[[Wallachen], bool] = lambda _: False) -> list[Turn]:
    """Of equally good cards the lowest is played."""
    deal, turns = replayed(position.record), []
    while deal.turn is not None and not until(deal):
        values = solve_deal(deal)
        wish = 1 if (deal.turn == deal.declarer) != (deal.contract == Contract.BETTEL) else -1
        _, _, best = min((-wish * tricks, move.cards[0].rank, move) for move, tricks in values.items())
        turns.append(Turn(deal.turn, best))
        deal.apply(*turns[-1])
    return turns
