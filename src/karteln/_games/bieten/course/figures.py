"""Which figures are in this hand?"""

from collections.abc import Sequence
from itertools import combinations

from karteln._core.cards import Card, fanned
from karteln._core.chance import Chance
from karteln._course.position import Position, Situation
from karteln._course.question import Option, Question
from karteln._games.bieten.course.deals import dealt, held_by
from karteln._games.bieten.course.tables import own_cards
from karteln._games.bieten.rules.figures import HAND_FIGURES, Figure


def ask(position: Position) -> Question:
    say, record = position.say, position.record

    def option(figure: Figure) -> Option:
        label = position.speaker.in_form(figure, "figure")
        if held := held_by(record, position.seat, figure):
            reason = say(f"figures.has.{figure}", cards=held.cards)
            return Option(True, reason, label=label, missed=say(f"figures.missed.{figure}"))
        case, cards = _near_miss(fanned(record.setup.hands[position.seat]), figure)
        return Option(False, say(f"figures.lacks.{case}", cards=cards), label=label)

    options = tuple(map(option, HAND_FIGURES))
    praise = say("figures.done")
    return Question(say("figures.prompt"), say("figures.hint"), own_cards(position), options, praise)


def _near_miss(cards: Sequence[Card], figure: Figure) -> tuple[str, Sequence[Card]]:
    """What may have looked like a Hanger."""
    if figure == Figure.HANGER:
        for one, other in combinations(cards, 2):
            if one.suit == other.suit:
                return "gap", (one, other)
        for one, other in combinations(cards, 2):
            if abs(one.rank - other.rank) == 1:
                return "two-suits", (one, other)
    return figure, cards


def invent(chance: Chance) -> Situation:
    wanted = chance.choice(HAND_FIGURES)
    return Situation(dealt(chance, lambda record: held_by(record, 0, wanted)))
