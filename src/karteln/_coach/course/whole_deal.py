"""A whole deal as one tree of questions. The other players are regulars."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count

from karteln._coach.course.dealing import regular_turns
from karteln._coach.course.position import Position
from karteln._coach.course.question import MOST_QUESTIONS, Option, Question, Scene, Unfit
from karteln._coach.table import Table
from karteln._games.moves import Move
from karteln._records.record import Turn
from karteln._wording.narration import count_lines

# Makes a right answer play its move and the replies, and lead to the reader's next turn.
Onward = Callable[[Move, Option], Option]


def whole_deal(
    start: Position, ask_turn: Callable[[Position, Onward], Question], draw: Callable[[Position], Table]
) -> Question:
    asked = count(1)

    def question(position: Position) -> Question:
        if next(asked) > MOST_QUESTIONS:
            raise Unfit(f"it branches into more than {MOST_QUESTIONS} questions")

        def onward(move: Move, option: Option) -> Option:
            own = Turn(position.seat, move)
            turns = [own, *regular_turns(position.after(own).record, lambda deal: deal.turn == own.seat)]
            after, scenes = position.after(*turns), position.playout(turns, draw)
            if after.deal.turn is not None:
                return replace(option, playout=scenes, then=question(after))
            scoring = Scene(scenes[-1].table, " ".join(count_lines(after.deal, after.speaker)))
            return replace(option, playout=(*scenes, scoring))

        return ask_turn(position, onward)

    return question(start)
