"""What does this mean? The word stands in a speech bubble, or is only heard."""

from dataclasses import replace

from karteln._course.dialect.trainer import Trainer
from karteln._course.question import Option, Question, Scene
from karteln._records.players import USUAL_NAMES
from karteln._records.terms import Term
from karteln._table.frames import with_bubble, with_faces, with_seat
from karteln._table.table import BACK, Bubble, Seat, Slot, Table
from karteln._wording.glossary import meaning


def in_a_bubble(trainer: Trainer, term: Term) -> Question:
    bubble = Bubble(term.said, "", "", term.key, term.respelled)
    if term in trainer.moments:
        seat = replace(trainer.at_the_call(term, made=True).seats[0], bubble=bubble)
    else:
        seat = Seat(trainer.chance.choice(USUAL_NAMES), (), (Slot(BACK),) * 3, bubble=bubble, mood="calling")
    table = with_faces(Table((seat,)))
    # Once it is known, a tap on the bubble tells how to say it.
    known = Scene(with_bubble(table, 0, term, trainer.speaker))
    right = Option(True, trainer.praise(term), label=meaning(term, trainer.speaker), playout=(known,))
    wrong = [
        Option(False, trainer.say("hear.wrong", said=other.said), label=meaning(other, trainer.speaker))
        for other in trainer.rivals(term, trainer.terms)
    ]
    case = "german" if term.is_dialect else "not-this"
    hint = trainer.say(f"hint.{case}", german=term.word_for_word, meaning=wrong[0].label)
    prompt = trainer.say("hear.prompt", said=term.said)
    return Question(prompt, hint, table, trainer.options(right, wrong))


def by_ear(trainer: Trainer, written: Question) -> Question:
    """The same question, whose bubble comes only with the right answer."""
    silent = with_seat(written.table, 0, bubble=None)
    return replace(written, prompt=trainer.say("hear.listen"), table=silent)
