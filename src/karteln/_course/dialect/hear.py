"""What does the word in this speech bubble mean?"""

from dataclasses import replace

from karteln._course.dialect.trainer import Trainer
from karteln._course.question import Option, Question
from karteln._records.players import USUAL_NAMES
from karteln._records.terms import Term, terms
from karteln._table.frames import with_faces
from karteln._table.table import BACK, Bubble, Seat, Slot, Table
from karteln._wording.glossary import meaning


def ask(trainer: Trainer, term: Term) -> Question:
    bubble = Bubble(term.said, "", "", term.key, term.respelled)
    if term in trainer.moments:
        seat = replace(trainer.at_the_call(term, made=True).seats[0], bubble=bubble)
    else:
        seat = Seat(trainer.chance.choice(USUAL_NAMES), (), (Slot(BACK),) * 3, bubble=bubble, mood="calling")
    right = Option(True, trainer.praise(term), label=meaning(term, trainer.speaker))
    wrong = [
        Option(False, trainer.say("hear.wrong", said=other.said), label=meaning(other, trainer.speaker))
        for other in trainer.rivals(term, terms().values())
    ]
    case = "not-this" if term.german == term.said else "german"
    hint = trainer.say(f"hint.{case}", german=term.german, meaning=wrong[0].label)
    prompt = trainer.say("hear.prompt", said=term.said)
    return Question(prompt, hint, with_faces(Table((seat,))), trainer.options(right, wrong))
