"""A finished deal with open hands, and what each player saw on the way."""

from collections.abc import Iterable
from typing import NamedTuple

from karteln._bots.protocol import Remark
from karteln._core.chance import chance_for
from karteln._core.moves import Move
from karteln._games.bieten.bot.clues import BietenSight
from karteln._games.bieten.bot.expert import PLAYOUTS_FOR_A_HINT
from karteln._games.bieten.bot.knowledge import Knowledge
from karteln._games.bieten.bot.outlook import Outlook
from karteln._games.bieten.rules.bids import AT_STAKE
from karteln._games.bieten.rules.deal import Bieten
from karteln._games.bieten.rules.figures import Figure, judge, with_weli_as
from karteln._records.record import Record


class Finding(NamedTuple):
    weight: float  # roughly the points that hung on the move
    remark: Remark


class Moment(NamedTuple):
    """A move, and what its player saw before it."""

    step: int
    seat: int
    move: Move
    sight: BietenSight

    def praise(self, weight: float, point: str, **facts: object) -> Finding:
        return Finding(weight, Remark(self.step, point, facts, hindsight=False))

    def blame(
        self, weight: float, point: str, instead: Iterable[Move | None], *, hindsight: bool, **facts: object
    ) -> Finding:
        return Finding(weight, Remark(self.step, point, facts, hindsight, tuple(instead)))

    @property
    def quiet_moves(self) -> list[Move | None]:
        """All that the player could have done but bid or raise."""
        moves: list[Move | None] = [move for move in self.sight.legal_moves if move.kind not in AT_STAKE]
        return moves if self.seat == self.sight.turn else [*moves, None]

    def outlook(self) -> Outlook:
        return Outlook(Knowledge(self.sight), chance_for(self.sight, 0), PLAYOUTS_FOR_A_HINT)


class LookBack:
    def __init__(self, record: Record) -> None:
        self.record = record
        deal = Bieten(record.setup)
        self.moments = []
        for step, (seat, move) in enumerate(record.turns, start=1):
            self.moments.append(Moment(step, seat, move, deal.sight(seat)))
            deal.apply(seat, move)
        self.end = deal.sight(None)
        self.bids = dict(self.end.board.bids)
        self.hands = [with_weli_as(hand, self.end.board.weli_as) for hand in record.setup.hands]

    def best(self, figure: Figure) -> int | None:
        """Who would get the figure if it were held."""
        if figure == Figure.SPIEL:
            return self.end.board.trick_winners[-1]
        return judge(self.hands, figure, suits_break_ties=self.end.rules["ties"] == "suit").winner
