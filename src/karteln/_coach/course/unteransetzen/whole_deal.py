"""A whole deal, in which any legal move is right."""

from karteln._bots.chance import Chance
from karteln._coach.course.dealing import random_record
from karteln._coach.course.position import Position, Situation
from karteln._coach.course.question import Question
from karteln._coach.course.unteransetzen.laying import praised, turn_question
from karteln._coach.course.unteransetzen.rows import rows_table
from karteln._coach.course.whole_deal import Onward, whole_deal
from karteln._games.moves import PASS
from karteln._games.unteransetzen.deal import Unteransetzen


def _turn(position: Position, onward: Onward) -> Question:
    return turn_question(
        position, "whole-deal.prompt", lambda move: onward(move, praised(position, move)), PASS
    )


def ask(position: Position) -> Question:
    return whole_deal(position, _turn, rows_table)


def invent(chance: Chance) -> Situation:
    return Situation(random_record(Unteransetzen, chance))
