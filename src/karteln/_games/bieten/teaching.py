"""Bieten's worksheets and lessons."""

from dataclasses import replace

from karteln._course.position import Position
from karteln._games.bieten import short_rules
from karteln._games.bieten.course.deals import deal_of
from karteln._games.bieten.rules.figures import HAND_FIGURES, Figure
from karteln._games.bieten.small_game import small_game
from karteln._table.table import Pile, Table, slots
from karteln._teaching.card_tasks import Dealt, Shown, own_hand, picks, ticking, why_right
from karteln._teaching.dialect_tasks import Calling, Matching
from karteln._teaching.task import Lesson, Teaching


def _own_cards(position: Position) -> Shown:
    played = deal_of(position).played[position.seat]
    return own_hand(position, played=played) if played else Shown(picks(position.hand))


def _open_hands(position: Position) -> Shown:
    deal, names = deal_of(position), position.record.names
    piles = (Pile(names[seat], slots([*deal.played[seat], *deal.hands[seat]])) for seat in deal.seats)
    return Shown(middle=Table(piles=tuple(piles)))


_FIGURES, _ANY_BID = (Dealt(f"bieten/{kind}", _own_cards, why=why_right) for kind in ("figures", "may-bid"))
_BEST, _SPIEL, _COUNT = (
    Dealt(f"bieten/{kind}", _open_hands, why=why_right) for kind in ("best", "spiel", "count")
)
_WITH_GLEICH, _WITH_HANGER = (
    replace(_FIGURES, wanted=ticking(HAND_FIGURES.index(figure))) for figure in (Figure.GLEICH, Figure.HANGER)
)
_MAY_BID, _MAY_NOT_BID = (replace(_ANY_BID, wanted=ticking(box)) for box in (0, 1))

TEACHING = Teaching(
    worksheets=(
        (
            _FIGURES,
            _WITH_GLEICH,
            replace(_BEST, about=("rot", "gruen")),
            replace(_BEST, about=("gleich", "hanger")),
            _SPIEL,
        ),
        (
            _ANY_BID,
            _MAY_NOT_BID,
            _ANY_BID,
            _MAY_BID,
            replace(_COUNT, without=("hold",)),
            replace(_COUNT, without=("guad",)),
        ),
    ),
    lessons={
        "dialect": Lesson(
            "bieten-four-calls",
            short_rules.CALLS,
            ticket=(Matching("calls", 4), Calling("calls")),
            homework=(Matching("word-cards", 6), Calling("calls"), Calling("calls")),
            worksheet=("dialect", 1),
            for_tables=("word-cards",),
            excerpt=small_game,
        ),
        "figures": Lesson(
            "bieten-no-bid",
            short_rules.FIGURES,
            ticket=(_WITH_HANGER, _WITH_GLEICH),
            homework=(_WITH_GLEICH, _WITH_HANGER, replace(_BEST, about=("rot", "gruen"))),
            worksheet=("bieten", 1),
            for_tables=("figure-board", "scores-bieten"),
        ),
        "bluff": Lesson(
            "bieten-bluff",
            short_rules.BLUFF,
            ticket=(_MAY_NOT_BID, _MAY_BID),
            homework=(_MAY_BID, _MAY_NOT_BID, replace(_BEST, about=("gleich", "hanger"))),
            worksheet=("bieten", 2),
            for_tables=("figure-board", "scores-bieten"),
        ),
    },
    not_in_the_lessons=("three",),
)
