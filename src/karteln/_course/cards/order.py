"""Putting the cards of a suit in order."""

from karteln._core.cards import Card, Suit, of_suit
from karteln._core.chance import Chance
from karteln._course.dealing import random_record
from karteln._course.position import Position, Situation
from karteln._course.question import Option, Question, Scene, Unfit
from karteln._games import GAMES, LENDS_HANDS
from karteln._table.table import Pile, Slot, Table, padded, slots

FEWEST_CARDS = 3


def ask(position: Position) -> Question:
    dealt = position.record.setup.hands[position.seat]
    cards = [card for card in dealt if card.suit == position.about]
    if len(cards) < FEWEST_CARDS:
        raise Unfit(f"about must be a suit of which the reader was dealt {FEWEST_CARDS} or more")
    if cards in (sorted(cards), sorted(cards, reverse=True)):
        raise Unfit("the cards were dealt in order")
    return _next_card(position, cards, [])


def _table(position: Position, cards: list[Card], placed: list[Card]) -> Table:
    loose = tuple(Slot("" if card in placed else str(card)) for card in cards)
    return Table(piles=(Pile(position.say("order.row"), padded(slots(placed), len(cards))), Pile("", loose)))


def _next_card(position: Position, cards: list[Card], placed: list[Card]) -> Question:
    say = position.say
    left = [card for card in cards if card not in placed]
    best = max(left)

    def option(card: Card) -> Option:
        if card != best:
            higher = min(other for other in left if other > card)
            return Option(False, say("order.wrong", card=card, higher=higher), (str(card),))
        if len(left) > 1:
            then = _next_card(position, cards, [*placed, card])
            return Option(True, say("order.right", card=card), (str(card),), then=then)
        ranks = [card.rank.letter for card in (*placed, card)]
        finished = Scene(_table(position, cards, [*placed, card]))
        return Option(True, say("order.done", ranks=ranks), (str(card),), playout=(finished,))

    prompt = say("order.next" if placed else "order.first")
    return Question(prompt, say("order.hint"), _table(position, cards, placed), tuple(map(option, left)))


def invent(chance: Chance) -> Situation:
    record = random_record(GAMES[LENDS_HANDS], chance, scores=[0, 0, 0])
    longest = max(Suit, key=lambda suit: len(of_suit(record.setup.hands[0], suit)))
    return Situation(record, longest, 0)
