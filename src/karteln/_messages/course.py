"""The messages behind "More like this", and behind the tasks of a set that the book does not hold."""

from dataclasses import dataclass, replace

from karteln._course.kinds import fresh_question, fresh_situation, question_for
from karteln._course.paper import PaperTask, paper_task
from karteln._course.position import Situation
from karteln._course.question import Question, Unfit
from karteln._course.sets import Marked, marked, questions_at
from karteln._games import games_with
from karteln._records.links import fragment_of, record_in
from karteln._records.reading import checked_record


@dataclass(frozen=True)
class Askable:
    kind: str
    about: str
    record: str  # as in a deal's link
    asked: Marked


def question(lang: str, kind: str, seed: int) -> Question:
    return fresh_question(kind, seed, lang)


def fresh_task(lang: str, kind: str, seed: int) -> Marked:
    return marked(fresh_question(kind, seed, lang))


def position_task(lang: str, kind: str, record: str, about: str) -> Marked | None:
    """None where this edition has no such question."""
    position = record_in(record)
    if not kind.startswith(f"{position.game.name}/"):
        return None
    try:
        return marked(question_for(kind, Situation(position, about), lang))
    except Unfit:
        return None


def askable(lang: str, record: str, step: int | None = None) -> list[Askable]:
    """What can be asked after so many moves of a record's text; by default after all."""
    whole = checked_record(record)
    if whole.game.name not in games_with("course"):
        return []
    position = whole.up_to(len(whole.turns) if step is None else step)
    bare = replace(position, title="", comments={}, pauses=[], commentary={})
    return [
        Askable(kind, about, fragment_of(bare), marked(asked))
        for kind, about, asked in questions_at(bare, lang)
    ]


def fresh_paper(lang: str, kind: str, seed: int) -> PaperTask | None:
    return paper_task(kind, fresh_situation(kind, seed, lang)[0], lang)


def position_paper(lang: str, kind: str, record: str, about: str) -> PaperTask | None:
    if position_task(lang, kind, record, about) is None:
        return None
    return paper_task(kind, Situation(record_in(record), about), lang)


MESSAGES = (question, fresh_task, position_task, askable, fresh_paper, position_paper)
