"""The table's language, as words/terms.toml declares it. Records are typed in it, in any edition."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from karteln._core.facts import InputError
from karteln._core.moves import Move
from karteln._core.spelling import plain
from karteln._records.record import Record


class Term(NamedTuple):
    key: str
    topic: str  # a game, or "cards"
    said: str
    german: str  # in standard German
    english: str
    also: tuple[str, ...]  # other names and spellings
    moves: tuple[str, ...]  # the moves that it makes, if it is a call
    about: str | None  # the one figure that it can be said about, where the move does not name it

    @property
    def names(self) -> tuple[str, ...]:
        return (self.said, *self.german.split("; "), *self.also)


@cache
def terms() -> Mapping[str, Term]:
    topics = tomllib.loads((files("karteln") / "words" / "terms.toml").read_text(encoding="utf-8"))
    return {
        key: Term(
            key,
            topic,
            entry["said"],
            entry.get("german", entry["said"]),
            entry["english"],
            tuple(entry.get("also", ())),
            tuple(entry.get("moves", ())),
            entry.get("about"),
        )
        for topic, entries in topics.items()
        for key, entry in entries.items()
    }


def find_term(name: str) -> Term | None:
    """By its key, or as it is said."""
    as_said = (term for term in terms().values() if plain(term.said) == plain(name))
    return terms().get(name) or next(as_said, None)


def calls_for(game: str, move: Move, subject: str | None = None) -> list[Term]:
    """The ways to say a move, the usual one first. `subject` is the figure that is being talked about."""
    return [
        term
        for term in terms().values()
        if term.topic == game and str(move) in term.moves and term.about in (None, subject)
    ]


def spoken_terms(record: Record) -> dict[int, Term]:
    """What is said at each step that is a call: the record's own phrase, or else the usual one."""
    spoken = {}
    subject = None
    for step, (_, move) in enumerate(record.turns, start=1):
        subject = move.word or subject
        fitting = calls_for(record.game.name, move, subject)
        if step in record.phrases:
            phrase = record.phrases[step]
            chosen = [term for term in fitting if plain(term.said) == plain(phrase)]
            if not chosen:
                cause = "wrong-phrase" if fitting else "no-phrase"
                raise InputError(
                    cause, key=step, step=step, phrase=phrase, known=[term.said for term in fitting]
                )
            fitting = chosen
        if fitting:
            spoken[step] = fitting[0]
    return spoken
