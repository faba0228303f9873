"""From dialect to standard German, and from German to the reader's language."""

from collections.abc import Callable
from typing import NamedTuple

from karteln._course.dialect.trainer import Trainer
from karteln._course.question import Option, Question, Scene
from karteln._records.terms import Term
from karteln._table.table import Table, Tile
from karteln._wording.glossary import meaning, standard_german, translation


class Column(NamedTuple):
    words: str  # its section of dialect.toml
    text: Callable[[Term], str]


def ask(trainer: Trainer, term: Term) -> Question | None:
    """A German reader has nothing to find for a word that is standard German."""
    columns = (
        Column("german", standard_german),
        Column("translation", lambda other: translation(other, trainer.speaker)),
    )
    needed = [column for column in columns if column.text(term)]
    return _fill(trainer, term, needed, 0) if needed else None


def _fill(trainer: Trainer, term: Term, columns: list[Column], filled: int) -> Question:
    words, text = columns[filled]
    if filled + 1 < len(columns):
        then = _fill(trainer, term, columns, filled + 1)
        right = Option(True, trainer.say(f"{columns[filled + 1].words}.next"), label=text(term), then=then)
    else:
        finished = Scene(_board(trainer, term, columns, len(columns)))
        right = Option(True, trainer.explained("match.right", term), label=text(term), playout=(finished,))
    wrong = (
        Option(False, trainer.say("match.wrong", text=text(other), said=other.said), label=text(other))
        for other in trainer.rivals(term, filter(text, trainer.terms))
    )
    prompt, hint = trainer.say(f"{words}.prompt", said=term.said), meaning(term, trainer.speaker)
    return Question(prompt, hint, _board(trainer, term, columns, filled), trainer.options(right, wrong))


def _board(trainer: Trainer, term: Term, columns: list[Column], filled: int) -> Table:
    tiles = (
        Tile(
            trainer.say(f"{words}.column"),
            text(term) if index < filled else "?",
            tone="live" if index == filled else "",
        )
        for index, (words, text) in enumerate(columns)
    )
    return Table(tiles=(Tile(trainer.say("match.column"), term.said), *tiles))
