"""Which card blocks? It is a matter of counting the cards that wait behind each."""

from karteln._core.cards import Card, Rank
from karteln._course.moves import require_turn
from karteln._course.position import Position
from karteln._course.question import Option, Question, Scene, Unfit
from karteln._games.unteransetzen.course.rows import fitting, row_of, rows_table
from karteln._table.table import Slot


def _behind(position: Position, card: Card) -> list[Card]:
    return [
        other
        for other in row_of(position, card)
        if (other > card) == (card.rank > Rank.UNTER) and other != card
    ]


def ask(position: Position) -> Question:
    require_turn(position)
    say, fits = position.say, fitting(position)
    own = {card: [other for other in _behind(position, card) if other in position.hand] for card in fits}
    theirs = {card: [other for other in _behind(position, card) if other not in own[card]] for card in fits}
    blockers = [card for card in fits if theirs[card] and not own[card]]
    if len(blockers) == len(fits):
        raise Unfit("every card that fits is a block")

    def option(card: Card) -> Option:
        if card not in fits:
            return Option(False, say("block.no-fit", card=card), (str(card),))
        case = "right" if card in blockers else "own" if own[card] else "row-end"
        reason = say(f"block.{case}", card=card, own=own[card], theirs=theirs[card])
        waiting = rows_table(
            position, lambda place, slot: Slot(str(place), "spent") if place in theirs[card] else slot
        )
        playout = (Scene(waiting),) if card in blockers else ()
        return Option(card in blockers, reason, (str(card),), playout=playout)

    options = map(option, position.hand)
    return Question(say("block.prompt"), say("block.hint"), rows_table(position), tuple(options))
