"""Count your tricks: which cards are sure to take one?"""

from dataclasses import replace

from karteln._core.cards import Card, Rank
from karteln._core.chance import Chance
from karteln._course.position import Position, Situation
from karteln._course.question import Option, Question
from karteln._games.wallachen.course.deals import dealt, strong_hand
from karteln._games.wallachen.course.tables import hand_table, on_turn_in
from karteln._games.wallachen.course.tricks import longest_suit, missing, missing_above, sure_cards, top_cards
from karteln._games.wallachen.rules.deal import Phase


def ask(position: Position) -> Question:
    on_turn_in(Phase.AUCTION, position)
    hand, say = position.hand, position.say
    sure, trumps = sure_cards(hand), longest_suit(hand)

    def option(card: Card) -> Option:
        higher, taps = missing_above(hand, card), (str(card),)
        if card not in sure:
            return Option(False, say("count.wrong", card=card, higher=higher[0]), taps)
        case = "small" if higher else "sow" if card.rank == Rank.SOW else "top"
        top, out = top_cards(hand, card.suit), len(missing(hand, card.suit))
        reason = say(f"count.{case}", card=card, suit=card.suit, top=top, out=out)
        return Option(True, reason, taps, missed=say(f"count.missed.{case}", suit=card.suit))

    prompt, praise = say("count.prompt", trumps=trumps), say("count.done", tricks=len(sure))
    table = replace(hand_table(position), tiles=())
    return Question(prompt, say("count.hint"), table, tuple(map(option, hand)), praise)


def invent(chance: Chance) -> Situation:
    return Situation(dealt(chance, strong_hand(chance)))
