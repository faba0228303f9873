"""The dialect trainer's questions, for every word of the glossary."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from karteln._course.dialect import hear, match, say
from karteln._course.dialect.trainer import Trainer
from karteln._course.question import Question, checked
from karteln._games import games_with
from karteln._records.record import Record
from karteln._records.terms import Term, terms

MODES = ("hear", "say", "match")


@dataclass(frozen=True)
class Word:
    key: str
    topic: str
    questions: dict[str, Question]  # by mode


def trained_terms() -> list[Term]:
    """The shared ones, and those of the games that have a course."""
    games = ("", *games_with("course"))
    return [term for term in terms().values() if term.game in games]


def words_to_train(data: Path, examples: Iterable[Record], language: str) -> Iterator[Word]:
    trainer = Trainer(data, examples, language)
    for term in trained_terms():
        questions = {"hear": hear.ask(trainer, term), "match": match.ask(trainer, term)}
        if term in trainer.moments:
            questions["say"] = say.say_the_call(trainer, term)
        elif term in trainer.pictures:
            questions["say"] = say.name_the_cards(trainer, term)
        yield Word(term.key, term.topic, {mode: checked(asked) for mode, asked in questions.items()})
