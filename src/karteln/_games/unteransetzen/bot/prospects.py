"""With all cards open: can a seat still be the first out, and can anybody stop it?"""

from collections.abc import Callable, Iterable
from enum import IntEnum

from karteln._games.unteransetzen.bot.bits import BitRules, each
from karteln._games.unteransetzen.bot.hidden import BitState


class Prospect(IntEnum):
    LOST = 0  # however everybody plays
    OPEN = 1
    SURE = 2  # with the right cards, whatever the others do


class TooDeepError(Exception):
    """The search has looked at as many positions as it may."""


class Prospects:
    """An exact search for one seat in one deal. It remembers positions from one question to the next."""

    def __init__(self, seat: int, rules: BitRules, most_positions: int) -> None:
        self._seat = seat
        self._rules = rules
        self._most_positions = most_positions
        self._known: dict[tuple[BitState, int, bool], bool] = {}

    def after(self, state: BitState, card: int) -> Prospect:
        if not self._wins_after(state, self._seat, card, helped=True):
            return Prospect.LOST
        return Prospect.SURE if self._wins_after(state, self._seat, card, helped=False) else Prospect.OPEN

    def _wins_after(self, state: BitState, mover: int, card: int, helped: bool) -> bool:
        hands, talon, laid = list(state.hands), state.talon, state.laid
        while not card & (card - 1):  # forced moves need no search
            hands[mover] ^= card
            laid |= card
            if not hands[mover]:
                return mover == self._seat
            mover = (mover + 1) % len(hands)
            card = self._rules.layable(hands[mover], laid)
            if talon and not card:
                hands[mover] |= talon[0]
                talon = talon[1:]
                if self._rules.drawn_card_playable:
                    card = self._rules.layable(hands[mover], laid)
        return self._wins_choosing(BitState(tuple(hands), talon, laid), mover, card, helped)

    def _wins_choosing(self, state: BitState, mover: int, choices: int, helped: bool) -> bool:
        key = state, mover, helped
        if key not in self._known:
            if len(self._known) >= self._most_positions:
                raise TooDeepError
            enough: Callable[[Iterable[bool]], bool] = any if helped or mover == self._seat else all
            self._known[key] = enough(self._wins_after(state, mover, card, helped) for card in each(choices))
        return self._known[key]
