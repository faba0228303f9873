"""From dialect to standard German, and on to English."""

from collections.abc import Callable, Iterable, Sequence

from karteln._course.dialect.trainer import Trainer
from karteln._course.question import Option, Question, Scene
from karteln._records.terms import Term, terms
from karteln._table.table import Table, Tile
from karteln._wording.glossary import meaning


def ask(trainer: Trainer, term: Term) -> Question:
    """Where the word is standard German already, only the English is to be found."""
    dialect = [other for other in terms().values() if other.german != other.said]
    english = _translate(trainer, term, "english", terms().values(), lambda other: other.english, None)
    if term not in dialect:
        return english
    return _translate(trainer, term, "german", dialect, lambda other: other.german, english)


def _translate(
    trainer: Trainer,
    term: Term,
    into: str,
    among: Iterable[Term],
    text: Callable[[Term], str],
    then: Question | None,
) -> Question:
    known = [term.said] if into == "german" else [term.said, term.german]
    if then:
        right = Option(True, trainer.say("match.german-right"), label=text(term), then=then)
    else:
        finished = Scene(_board(trainer, [*known, term.english]))
        right = Option(True, trainer.explained("match.right", term), label=text(term), playout=(finished,))
    wrong = (
        Option(False, trainer.say("match.wrong", text=text(other), said=other.said), label=text(other))
        for other in trainer.rivals(term, among)
    )
    prompt, hint = trainer.say(f"match.{into}", said=term.said), meaning(term, trainer.speaker)
    return Question(prompt, hint, _board(trainer, known), trainer.options(right, wrong))


def _board(trainer: Trainer, known: Sequence[str]) -> Table:
    tiles = (
        Tile(
            trainer.say(f"column.{column}"),
            known[index] if index < len(known) else "?",
            tone="live" if index == len(known) else "",
        )
        for index, column in enumerate(("said", "german", "english"))
    )
    return Table(tiles=tuple(tiles))
