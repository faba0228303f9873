"""Follow suit, and who wins the Spiel?"""

from dataclasses import replace

from karteln._core.cards import Card
from karteln._core.chance import Chance
from karteln._core.moves import lay
from karteln._course.dealing import random_record
from karteln._course.moves import require_turn
from karteln._course.position import Position, Situation
from karteln._course.question import Option, Question, Scene, Unfit
from karteln._games.bieten.course.deals import deal_of, lay_any
from karteln._games.bieten.course.tables import open_hands, seats_table
from karteln._games.bieten.rules.deal import Bieten
from karteln._games.bieten.rules.figures import Figure
from karteln._table.table import Pile, Slot


def follow_suit(position: Position) -> Question:
    require_turn(position)
    deal, say = deal_of(position), position.say
    if deal.question or not deal.trick:
        raise Unfit("the reader must be about to follow a lead")
    leader, led = deal.trick[0]

    def option(card: Card) -> Option:
        if deal.refusal(position.seat, lay(card)):
            # The rules' own reason would name the very cards that are to be found.
            return Option(False, say("follow.wrong", card=card, suit=led.suit), (str(card),))
        reason, missed = say("follow.right", card=card, suit=led.suit), say("follow.missed")
        return Option(True, reason, (str(card),), missed=missed)

    names = position.record.names
    trick = Pile(
        say("follow.trick"), tuple(Slot(str(card), caption=names[seat]) for seat, card in deal.trick)
    )
    table = replace(seats_table(position), piles=(trick,))
    prompt, options = say("follow.prompt", seat=leader, card=led), tuple(map(option, position.hand))
    return Question(prompt, say("follow.hint"), table, options, say("follow.done"))


def last_cards(position: Position) -> tuple[Option, ...]:
    """A button for each player: did their card take the last trick?"""
    deal, say = deal_of(position), position.say
    *_, leader, winner = deal.trick_winners
    led = deal.played[leader][-1].suit

    def option(seat: int) -> Option:
        card = deal.played[seat][-1]
        case = "wins" if seat == winner else "lower" if card.suit == led else "other-suit"
        reason = say(f"spiel.{case}", seat=seat, card=card, suit=led)
        if seat != winner and seat in deal.trick_winners:
            reason = f"{reason} {say('spiel.earlier')}"
        return Option(seat == winner, reason, label=position.record.names[seat])

    return tuple(map(option, deal.seats))


def who_wins_the_spiel(position: Position) -> Question:
    deal, say = deal_of(position), position.say
    if deal.outcome is None:
        raise Unfit("the deal must be over")
    if Figure.SPIEL in deal.bids and deal.bids[Figure.SPIEL].closed:
        raise Unfit("the Spiel is closed, so the last trick does not decide it")
    *_, leader, winner = deal.trick_winners
    solved = (Scene(open_hands(position, Figure.SPIEL, winner)),)
    options = tuple(
        replace(option, playout=solved) if option.right else option for option in last_cards(position)
    )
    return Question(
        say("spiel.prompt", seat=leader), say("spiel.hint", seat=leader), open_hands(position), options
    )


def any_duty(chance: Chance) -> Situation:
    record = random_record(Bieten, chance)
    lay_any(record, chance, chance.choice((1, 2, 1, 2, 4, 5)))
    return Situation(record)


def any_last_trick(chance: Chance) -> Situation:
    """The leader mostly takes the last trick, so every other time somebody else must."""
    leader_wins = chance.random() < 0.5
    while True:
        record = random_record(Bieten, chance)
        lay_any(record, chance, sum(map(len, record.setup.hands)))
        *_, leader, winner = (event.seat for event in record.deal().events if event.kind == "trick")
        if (leader == winner) == leader_wins:
            return Situation(record)
