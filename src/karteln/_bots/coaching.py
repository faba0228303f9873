"""Makes every game's hints agree with the hints before them, and its review with its hints."""

from collections.abc import Collection
from typing import NamedTuple

from karteln._bots import brain_of
from karteln._bots.protocol import Advice, Aim, Remark
from karteln._core.chance import chance_for
from karteln._records.record import Record


class Verdict(NamedTuple):
    remark: Remark
    was_hinted: bool  # it blames the very move that the hint gave


class Coach:
    """Hints are not stored: the same record and seed give the same hint, so it works them out again."""

    def __init__(self, record: Record, seed: int) -> None:
        self._record = record
        self._seed = seed
        self._brain = brain_of(record.game.name)
        self._given: dict[tuple[int, int], Advice] = {}

    def advice(self, seat: int, step: int) -> Advice:
        """The hint for this seat after so many moves."""

        def aimed_at(topic: str) -> object:
            aim = self._earlier_aim(seat, step, topic)
            return aim.value if aim else None

        if (seat, step) not in self._given:
            sight = self._record.up_to(step).deal().sight(seat)
            self._given[seat, step] = self._brain.advise(sight, chance_for(sight, self._seed), aimed_at)
        return self._given[seat, step]

    def dropped_aims(self, seat: int, step: int) -> list[Aim]:
        """What earlier hints aimed at, and this one goes against."""
        aims = self.advice(seat, step).aims
        earlier = ((aim, self._earlier_aim(seat, step, aim.topic, aim.about)) for aim in aims)
        return [before for aim, before in earlier if before and before != aim]

    def verdicts(self, seats: Collection[int]) -> list[Verdict]:
        return [self._verdict(remark) for remark in self._brain.review(self._record, seats)]

    def _earlier_aim(self, seat: int, step: int, topic: str, about: object = None) -> Aim | None:
        """The latest on this topic. A player who went against a hint has left its plan."""
        for earlier in reversed(range(step)):
            mover, move = self._record.turns[earlier]
            if mover == seat:
                advice = self.advice(seat, earlier)
                if advice.move != move:
                    return None
                for aim in advice.aims:
                    if (aim.topic, aim.about) == (topic, about):
                        return aim
        return None

    def _verdict(self, remark: Remark) -> Verdict:
        """The mover could have known what the hint advised, and need not have known better."""
        if not remark.instead:
            return Verdict(remark, was_hinted=False)
        seat, move = self._record.turns[remark.step - 1]
        advised = self.advice(seat, remark.step - 1).move
        if advised == move:
            return Verdict(remark._replace(hindsight=True), was_hinted=True)
        if advised in remark.instead:
            return Verdict(remark._replace(hindsight=False), was_hinted=False)
        return Verdict(remark, was_hinted=False)
