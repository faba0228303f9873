"""Wallachen's worksheets and its lesson."""

from karteln._core.moves import lay
from karteln._course.position import Position
from karteln._course.question import Question
from karteln._games.wallachen import short_rules
from karteln._games.wallachen.course.tables import deal_of
from karteln._games.wallachen.layout import trick_pile
from karteln._table.diagrams import trumps_tiles
from karteln._table.table import Table
from karteln._teaching.card_tasks import Dealt, Shown, own_hand, why_right, with_cards
from karteln._teaching.pack_tasks import PLAIN_TRICK, TRUMP_TRICK
from karteln._teaching.task import Lesson, Teaching


def _trick_so_far(position: Position) -> Shown:
    deal, speaker = deal_of(position), position.speaker
    trick = trick_pile(tuple(deal.trick), deal.trumps, speaker)
    return own_hand(position, Table(tiles=trumps_tiles(deal.trumps, speaker), piles=(trick,)))


def _why_not_the_nearest(position: Position, _question: Question) -> str:
    """A refused card of the right suit is the nearest miss, so its refusal names the rule that decides."""
    refusals = {card: position.deal.refusal(position.seat, lay(card)) for card in position.hand}
    suits = {card.suit for card, refusal in refusals.items() if refusal is None}
    refused = {card: refusal for card, refusal in refusals.items() if refusal}
    return position.speaker.refusal(refused[max(refused, key=lambda card: card.suit in suits)])


_FOLLOW, _BEAT, _TRUMP = (
    Dealt(f"wallachen/{duty}", _trick_so_far, with_cards(4, 5, 6), _why_not_the_nearest)
    for duty in ("follow", "beat", "trump")
)
_FIRST_LEAD = Dealt("wallachen/first-lead", own_hand, lambda task: not task.choices)
_PAY = Dealt("wallachen/pay", lambda _: Shown(), why=why_right)

TEACHING = Teaching(
    worksheets=((PLAIN_TRICK, TRUMP_TRICK, _FOLLOW, _BEAT, _TRUMP), (_BEAT, _TRUMP, _FIRST_LEAD, _PAY, _PAY)),
    lessons={
        "tricks": Lesson(
            "wallachen-first-game",
            short_rules.TRICKS,
            ticket=(_BEAT,),
            homework=(TRUMP_TRICK, _FOLLOW),
            worksheet=("wallachen", 1),
            for_tables=("scores-wallachen",),
        ),
    },
    not_in_the_lessons=("double", "kontra", "bettel", "mord"),
)
