"""What a figure's points are worth to a seat at this score, and what a call or a hold would gain."""

from math import fsum

from karteln._games.bieten.bot.knowledge import Knowledge
from karteln._games.bieten.bot.odds import Prospect
from karteln._games.bieten.rules.counting import forfeits
from karteln._games.bieten.rules.figures import Figure

MATCH_BONUS = 2  # reaching the target is worth this many points more; points past it are worth nothing


class Stakes:
    def __init__(self, known: Knowledge, figure: Figure) -> None:
        self._known = known
        self._bid = known.bids.get(figure)

    def showdown(self, wins: float, points: int) -> float:
        """The worth of letting the best figure take these points."""
        known, bid = self._known, self._bid
        feared = [bid.caller] if bid and bid.caller != known.seat else known.rivals
        lost = fsum(self._worth(rival, points) for rival in feared) / len(feared)
        return wins * self._worth(known.seat, points) + (1 - wins) * lost

    def gain_if_held(self, prospect: Prospect, points: int) -> float:
        """What a call on a figure worth these points gains in the deals where somebody holds."""
        held = 1 - prospect.stands
        if held <= 0:
            return 0.0
        wins = (prospect.wins - prospect.wins_and_stands) / held
        return held * (self.showdown(wins, points + 1) - self.showdown(wins, points))

    def gain_if_it_stands(self, prospect: Prospect, points: int) -> float:
        """And what it gains where a better figure gives way."""
        stolen = prospect.stands - prospect.wins_and_stands
        return stolen * (self.showdown(1, points) - self.showdown(0, points))

    def gain_of_holding(self, prospect: Prospect, caller: int, points: int) -> float:
        """Over saying guad. The answer matters only where all who answer later would say guad."""
        wins = prospect.wins_and_stands / prospect.stands if prospect.stands else prospect.wins
        return self.showdown(wins, points + 1) - self._worth(caller, points)

    def _worth(self, seat: int, points: int) -> float:
        """To this seat, of points for any seat. A rival's points hurt less the more rivals there are."""
        known = self._known
        if forfeits(known.sight.rules, self._bid, seat):
            return 0.0
        needed = max(known.target - known.board.standings[seat], 1)
        worth = points if points < needed else needed + MATCH_BONUS
        return worth if seat == known.seat else -worth / len(known.rivals)
