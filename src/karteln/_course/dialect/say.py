"""What do you say to make this call, or for these cards?"""

from collections.abc import Iterable

from karteln._course.dialect.trainer import Trainer
from karteln._course.question import Option, Question, Scene
from karteln._records.terms import Term
from karteln._table.table import Pile, Slot, Table
from karteln._wording.glossary import meaning
from karteln._wording.speaker import Speaker


def ask(trainer: Trainer, term: Term) -> Question | None:
    if term in trainer.moments:
        return _say_the_call(trainer, term)
    return _name_the_cards(trainer, term) if term.cards else None


def _say_the_call(trainer: Trainer, term: Term) -> Question:
    record, step = trainer.moments[term]
    move = record.turns[step - 1].move
    wish = Speaker.of(record, trainer.speaker.language).say(f"questions.wish.{move.kind}", word=move.word)
    said = Scene(trainer.at_the_call(term, made=True))
    right = Option(True, trainer.praise(term), said=term.said, playout=(said,))
    wrong = _wrong_words(trainer, term, trainer.moments)
    prompt, table = trainer.say("say.call", wish=wish), trainer.at_the_call(term, made=False)
    return Question(prompt, meaning(term, trainer.speaker), table, trainer.options(right, wrong))


def _name_the_cards(trainer: Trainer, term: Term) -> Question:
    table = Table(piles=(Pile("", tuple(map(Slot, term.cards))),))
    right = Option(True, trainer.praise(term), said=term.said)
    wrong = _wrong_words(trainer, term, (other for other in trainer.terms if other.kind == term.kind))
    hint = meaning(term, trainer.speaker)
    return Question(trainer.say("say.cards"), hint, table, trainer.options(right, wrong))


def _wrong_words(trainer: Trainer, term: Term, among: Iterable[Term]) -> list[Option]:
    return [
        Option(False, trainer.explained("say.wrong", other), said=other.said)
        for other in trainer.rivals(term, among)
    ]
