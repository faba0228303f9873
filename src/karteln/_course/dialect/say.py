"""What do you say to make this call, or for these cards?"""

from collections.abc import Iterable

from karteln._course.dialect.trainer import Trainer
from karteln._course.question import Option, Question, Scene
from karteln._records.terms import Term
from karteln._table.table import Pile, Slot, Table
from karteln._wording.glossary import meaning
from karteln._wording.speaker import Speaker


def say_the_call(trainer: Trainer, term: Term) -> Question:
    record, step = trainer.moments[term]
    move = record.turns[step - 1].move
    wish = Speaker.of(record, trainer.speaker.language).say(f"questions.wish.{move.kind}", word=move.word)
    said = Scene(trainer.at_the_call(term, made=True))
    right = Option(True, trainer.praise(term), said=term.said, playout=(said,))
    wrong = _wrong_words(trainer, term, trainer.moments)
    prompt, table = trainer.say("say.call", wish=wish), trainer.at_the_call(term, made=False)
    return Question(prompt, meaning(term, trainer.speaker), table, trainer.options(right, wrong))


def name_the_cards(trainer: Trainer, term: Term) -> Question:
    table = Table(piles=(Pile("", tuple(map(Slot, trainer.pictures[term]))),))
    prompt = trainer.say("say.card" if len(trainer.pictures[term]) == 1 else "say.cards")
    right = Option(True, trainer.praise(term), said=term.said)
    return Question(
        prompt,
        meaning(term, trainer.speaker),
        table,
        trainer.options(right, _wrong_words(trainer, term, _other_pictures(trainer, term))),
    )


def _other_pictures(trainer: Trainer, term: Term) -> list[Term]:
    """Only suits and ranks: a set or a run may lie in any picture, and a Mandl is an Unter."""
    mine = set(trainer.pictures[term])
    return [
        other
        for other, cards in trainer.pictures.items()
        if other.topic == "cards" and mine.isdisjoint(cards)
    ]


def _wrong_words(trainer: Trainer, term: Term, among: Iterable[Term]) -> list[Option]:
    return [
        Option(False, trainer.explained("say.wrong", other), said=other.said)
        for other in trainer.rivals(term, among)
    ]
