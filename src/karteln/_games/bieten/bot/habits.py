"""How likely a rival is to say something, in percent. Nothing is 0, since anybody may bluff or blunder."""

from typing import NamedTuple


class Habit(NamedTuple):
    """It rises evenly from `least` to `most` as a holding beats from `weak` to `strong` of other hands."""

    weak: float
    strong: float
    least: int
    most: int

    def percent(self, beats: float) -> int:
        rise = min(max((beats - self.weak) / (self.strong - self.weak), 0.0), 1.0)
        return self.least + int(rise * (self.most - self.least))


BID = Habit(0.55, 0.8, 40, 90)  # against all hands
STAY_SILENT = Habit(0.55, 0.8, 100, 35)
THREE = Habit(0.5, 0.85, 8, 90)  # against the hands that own the figure
HOLD = Habit(0.05, 0.35, 20, 97)
HOLD_THREE = Habit(0.05, 0.35, 40, 98)

# A hidden wild Weli can be only one card, so it seldom helps a figure that its holder has not bet on.
WELI_HELPS = 30

# How much likelier each word is from the seat that will take the last trick than from another.
SPIEL_TELLS = {"bid": 2.2, "three": 3.0, "hold": 1.5, "guad": 0.5}
SPIEL_WINNER_HOLDS = 0.8
SPIEL_LOSER_HOLDS = 0.45
