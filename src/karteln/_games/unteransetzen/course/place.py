"""Where does it go?"""

from karteln._core.cards import Card
from karteln._core.chance import Chance
from karteln._core.moves import lay
from karteln._course.position import Position, Situation
from karteln._course.question import Option, Question, Scene, Unfit
from karteln._games.unteransetzen.course.rows import fitting, laid, row_of, rows_table, under_way
from karteln._games.unteransetzen.rules.deal import NEEDS, Unteransetzen
from karteln._records.record import Turn
from karteln._table.frames import with_seat
from karteln._table.table import Slot, Table, slots


def ask(position: Position) -> Question:
    card, say = position.card, position.say
    if card not in fitting(position) or position.deal.turn != position.seat:
        raise Unfit("about must be a card that the reader can lay in an open row")

    def name(place: Card) -> str:
        return say("place.name", suit=place.suit, number=row_of(position, place).index(place) + 1)

    def drawn(now: Position, held: list[Card]) -> Table:
        table = rows_table(now, lambda place, _: Slot(place=name(place)))
        return with_seat(table, 0, hand=slots(held), notes=(position.you,))

    def option(place: Card) -> Option:
        if place == card:
            done = Scene(drawn(position.after(Turn(position.seat, lay(card))), []))
            reason = say("place.right", card=card, neighbour=NEEDS[card])
            return Option(True, reason, (name(place),), playout=(done,))
        case = "other-row" if place.suit != card.suit else "too-low" if place < card else "too-high"
        return Option(False, say(f"place.{case}", card=card, place=place, row=place.suit), (name(place),))

    on_table = laid(position)
    empty = [place for place in Unteransetzen.pack(position.deal.rules) if place not in on_table]
    hint = say("place.hint-up" if card > NEEDS[card] else "place.hint-down", neighbour=NEEDS[card])
    return Question(say("place.prompt", card=card), hint, drawn(position, [card]), tuple(map(option, empty)))


def invent(chance: Chance) -> Situation:
    record = under_way(chance)
    deal = record.deal()
    return Situation(record, str(chance.choice(deal.legal_moves(deal.mover))))
