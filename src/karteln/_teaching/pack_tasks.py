"""Tasks about the cards themselves."""

from karteln._course.cards.naming import as_dealt
from karteln._course.cards.trick import last_trick
from karteln._course.position import Position
from karteln._table.diagrams import trumps_tiles
from karteln._table.table import Table
from karteln._teaching.card_tasks import Dealt, Shown, picks, why_right, with_cards
from karteln._teaching.task import Levels, Pick


def _one_suit(position: Position) -> Shown:
    return Shown(picks([card for card in as_dealt(position) if card.suit == position.about]))


def _trick(position: Position) -> Shown:
    trick, trumps = last_trick(position)
    cards = tuple(Pick(str(card), position.record.names[seat]) for seat, card in trick)
    return Shown(cards, Table(tiles=trumps_tiles(trumps, position.speaker)) if trumps else None)


def _find(*ranks: str) -> Dealt:
    return Dealt(
        "cards/find-rank", lambda position: Shown(picks(as_dealt(position), masked=True)), about=ranks
    )


FIND_SUIT = Dealt("cards/find-suit", lambda position: Shown(picks(as_dealt(position))))
OBER_OR_UNTER = Dealt("cards/ober-or-unter", lambda position: Shown(picks([position.card], masked=True)))
PLAIN_TRICK = Dealt("cards/trick", _trick, lambda task: task.table is None, why_right)
TRUMP_TRICK = Dealt("cards/trick", _trick, lambda task: task.table is not None, why_right)

PACK_WORKSHEETS: Levels = (
    (
        *[Dealt("cards/suit", lambda position: Shown(picks([position.card])))] * 2,
        FIND_SUIT,
        OBER_OR_UNTER,
        OBER_OR_UNTER,
        Dealt("cards/order", _one_suit, with_cards(4)),
    ),
    (
        _find("A", "K"),
        _find("O", "U"),
        OBER_OR_UNTER,
        OBER_OR_UNTER,
        Dealt("cards/order", _one_suit, with_cards(6, 7)),
    ),
)
