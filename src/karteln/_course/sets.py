"""The questions of a teacher's set. Each has a mark, by which a link knows that it is still the same."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from karteln._course.kinds import course_of, question_for
from karteln._course.position import HAND, Situation
from karteln._course.question import Question, Unfit
from karteln._records.record import Record

MARKS = 2**20


@dataclass(frozen=True)
class Marked:
    question: Question
    mark: int


def marked(question: Question) -> Marked:
    """Its cards and answers count, and its words do not. Part of format 1 of a set's link."""
    facts = ";".join(map(_facts, question.tree()))
    return Marked(question, zlib.crc32(facts.encode()) % MARKS)


def _facts(question: Question) -> str:
    slots = list(question.table.slots())
    # A place's name is in the reader's language, so a tap counts by where it lies.
    names = [slot.place or slot.card for slot in slots]
    answers = [([names.index(tap) for tap in option.taps], option.right) for option in question.options]
    return json.dumps([[slot.card for slot in slots], answers])


def questions_at(record: Record, language: str) -> Iterator[tuple[str, str, Question]]:
    """Each kind that has a clear answer at the record's end, with what it is about."""
    game, deal = record.game.name, record.deal()
    for name, kind in course_of(game).kinds.items():
        for about in map(str, deal.hands[deal.turn or 0]) if kind.abouts == HAND else kind.abouts:
            try:
                question = question_for(f"{game}/{name}", Situation(record, about), language)
            except Unfit:
                continue
            yield f"{game}/{name}", about, question
