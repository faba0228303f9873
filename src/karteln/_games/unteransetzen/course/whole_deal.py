"""A whole deal, in which any legal move is right."""

from collections.abc import Sequence
from dataclasses import replace

from karteln._core.chance import Chance
from karteln._core.moves import PASS
from karteln._course.dealing import random_record
from karteln._course.position import Position, Situation
from karteln._course.question import Question, Scene
from karteln._course.whole_deal import Draw, Onward, whole_deal
from karteln._games.unteransetzen.course.laying import praised, turn_question
from karteln._games.unteransetzen.course.rows import rows_table
from karteln._games.unteransetzen.rules.deal import Unteransetzen
from karteln._records.record import Turn
from karteln._wording.narration import count_lines


def _turn(position: Position, onward: Onward) -> Question:
    return turn_question(
        position, "whole-deal.prompt", lambda move: onward(move, praised(position, move)), PASS
    )


def _replies_at_once(position: Position, turns: Sequence[Turn], draw: Draw) -> tuple[Scene, ...]:
    """Laid cards stay in their rows, so one scene can show all the replies."""
    say, after = position.say, position.after(*turns)
    own, *replies = position.playout(turns, draw)
    winners_line = count_lines(after.deal, after.speaker)[:1]
    if not replies:
        return (Scene(own.table, " ".join(winners_line), say("whole-deal.won"), won=True),)
    text = " ".join([*(scene.text for scene in replies), *winners_line])
    prompt = say("whole-deal.lost", seat=turns[-1].seat) if after.deal.turn is None else ""
    return replace(own, prompt=say("whole-deal.others")), Scene(replies[-1].table, text, prompt)


def ask(position: Position) -> Question:
    return whole_deal(position, _turn, rows_table, _replies_at_once)


def invent(chance: Chance) -> Situation:
    return Situation(random_record(Unteransetzen, chance))
