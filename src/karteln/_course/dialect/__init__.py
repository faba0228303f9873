"""The dialect trainer's questions, for the calls and the words of the table."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from karteln._course.dialect import hear, match, say
from karteln._course.dialect.trainer import Trainer
from karteln._course.question import Question, checked
from karteln._games import games_with
from karteln._records.record import Record
from karteln._records.terms import Term, terms

MODES = ("ear", "bubble", "say", "match")


@dataclass(frozen=True)
class Word:
    key: str
    topic: str
    said: str
    respelled: str
    questions: dict[str, Question]  # by mode


def trained_terms() -> list[Term]:
    """What is said at any table, or at that of a game with a course."""
    games = ("", *games_with("course"))
    return [term for term in terms().values() if term.game in games and term.kind in ("call", "table")]


def words_to_train(data: Path, examples: Iterable[Record], language: str) -> Iterator[Word]:
    trainer = Trainer(trained_terms(), data, examples, language)
    for term in trainer.terms:
        bubble = hear.in_a_bubble(trainer, term)
        questions = {
            "ear": hear.by_ear(trainer, bubble),
            "bubble": bubble,
            "say": say.ask(trainer, term),
            "match": match.ask(trainer, term),
        }
        asked = {mode: checked(question) for mode, question in questions.items() if question}
        yield Word(term.key, term.topic, term.said, term.respelled, asked)
