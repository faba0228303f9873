"""The deal behind a question, and deals for fresh ones."""

from collections.abc import Callable

from karteln._core.chance import Chance
from karteln._core.facts import Event
from karteln._core.house_rules import complete_rules
from karteln._core.moves import LAY
from karteln._course.dealing import random_record
from karteln._course.position import Position
from karteln._course.question import Unfit
from karteln._games.bieten.rules.deal import Bieten
from karteln._games.bieten.rules.figures import FIGURES, HAND_FIGURES, Figure, Hand, Holding, holding
from karteln._records.record import Record, Turn

_USUAL_RULES = complete_rules(Bieten.house_rules, {})


def deal_of(position: Position) -> Bieten:
    assert isinstance(position.deal, Bieten)
    if position.deal.rules != _USUAL_RULES:
        raise Unfit("it must be played without house rules")
    return position.deal


def figure_about(position: Position) -> Figure:
    if position.about not in HAND_FIGURES:
        raise Unfit(f"about must be one of {', '.join(HAND_FIGURES)}")
    return FIGURES[position.about]


def held_by(record: Record, seat: int, figure: Figure) -> Holding | None:
    return holding(Hand(record.setup.hands[seat]), figure)


def own_figure(position: Position, figure: Figure) -> Holding:
    held = held_by(position.record, position.seat, figure)
    if held is None:
        raise Unfit(f"the reader must have the figure {figure}")
    return held


def scoring_line(position: Position, figure: Figure) -> Event:
    """How the figure is counted, if nothing more is said."""
    if deal_of(position).question:
        raise Unfit("a call is still waiting for its answer")
    deal = position.record.deal()
    while deal.outcome is None:
        deal.apply(deal.mover, deal.legal_moves(deal.mover)[0])
    return next(line for line in deal.outcome.scoring if line.facts.get("figure") == figure)


def dealt(chance: Chance, fits: Callable[[Record], object]) -> Record:
    while not fits(record := random_record(Bieten, chance)):
        pass
    return record


def lay_any(record: Record, chance: Chance, cards: int) -> None:
    deal = record.deal()
    for _ in range(cards):
        lays = [move for move in deal.legal_moves(deal.mover) if move.kind == LAY]
        record.turns.append(Turn(deal.mover, chance.choice(lays)))
        deal.apply(*record.turns[-1])
