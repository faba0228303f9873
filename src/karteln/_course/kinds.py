"""Finds a kind of question by its name, such as "cards/order", and asks it."""

from collections.abc import Mapping

from karteln._core.chance import Chance
from karteln._course import cards
from karteln._course.position import Kind, Position, Situation
from karteln._course.question import Question, Unfit, checked
from karteln._games import GAMES, declaration_of

PATHS = ("cards", *GAMES)
MOST_TRIES = 2000


def kinds_of(path: str) -> Mapping[str, Kind]:
    kinds: Mapping[str, Kind] = (cards if path == "cards" else declaration_of(path).part("course")).KINDS
    return kinds


def question_for(kind: str, situation: Situation, language: str) -> Question:
    path, _, name = kind.partition("/")
    record, about, seat = situation
    if seat is None:
        seat = record.deal().turn or 0
    position = Position(record, about, seat, language, f"course-{path}")
    return checked(kinds_of(path)[name].ask(position))


def fresh_situation(kind: str, seed: int, language: str) -> tuple[Situation, Question]:
    """One seed gives the same cards in every language and on every device."""
    path, _, name = kind.partition("/")
    chance = Chance(seed)
    for _ in range(MOST_TRIES):
        try:
            situation = kinds_of(path)[name].invent(chance)
            return situation, question_for(kind, situation, language)
        except Unfit:
            continue
    raise Unfit(f"no fresh question of the kind {kind} turned up")


def fresh_question(kind: str, seed: int, language: str) -> Question:
    return fresh_situation(kind, seed, language)[1]
