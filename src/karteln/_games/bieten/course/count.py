"""Count the deal, figure by figure."""

from collections.abc import Sequence
from dataclasses import replace

from karteln._core.chance import Chance
from karteln._core.facts import Event
from karteln._course.dealing import random_record, with_moves
from karteln._course.position import Position, Situation
from karteln._course.question import Option, Question, Unfit
from karteln._games.bieten.course.best import claims, hint_for
from karteln._games.bieten.course.deals import deal_of, lay_any
from karteln._games.bieten.course.tables import open_hands
from karteln._games.bieten.course.telling import calls_on, ending_of
from karteln._games.bieten.course.tricks import last_cards
from karteln._games.bieten.layout import figure_tile
from karteln._games.bieten.rules.deal import Bieten
from karteln._table.table import Table

WORTHS = (1, 2, 3)


def ask(position: Position) -> Question:
    deal = deal_of(position)
    if deal.outcome is None:
        raise Unfit("the deal must be over")
    lines = [line for line in deal.outcome.scoring if "figure" in line.facts]
    questions = []
    for counted, line in enumerate(lines):
        figure = line.facts["figure"]
        questions.append(_who(position, line, _table(position, lines[:counted])))
        if figure in deal.bids and line.seat is not None:
            questions.append(_how_many(position, line, _table(position, lines[:counted])))
    chain = _total(position, lines, deal.outcome.points)
    for question in reversed(questions):
        options = (replace(option, then=chain) if option.right else option for option in question.options)
        chain = replace(question, options=tuple(options))
    return chain


def _table(position: Position, counted: Sequence[Event]) -> Table:
    """A figure's tile appears once it has been counted."""
    sight = position.deal.sight(position.seat)
    tiles = (figure_tile(sight, line.facts["figure"], position.speaker) for line in counted)
    return replace(open_hands(position), tiles=tuple(tiles))


def _who(position: Position, line: Event, table: Table) -> Question:
    deal, say, figure = deal_of(position), position.say, line.facts["figure"]
    story = [calls_on(position, figure)]
    if line.kind == "last-trick":
        leader = deal.trick_winners[-2]
        story.append(say("spiel.prompt", seat=leader))
        hint, options = say("spiel.hint", seat=leader), last_cards(position)
    else:
        story.append(say("best.prompt", figure=figure))
        hint, options = hint_for(position, figure, line), claims(position, figure, line)
    return Question(" ".join(story), hint, table, options)


def _how_many(position: Position, line: Event, table: Table) -> Question:
    say, figure, points = position.say, line.facts["figure"], line.facts["points"]
    case = ending_of(deal_of(position).bids[figure])
    options = tuple(
        Option(
            worth == points,
            say(f"count.worth.{case}")
            if worth == points
            else f"{say(f'count.only.{worth}')} {say(f'count.here.{case}')}",
            label=position.speaker.in_form(worth, "points"),
        )
        for worth in WORTHS
    )
    prompt = f"{calls_on(position, figure)} {say('count.how-many', seat=line.seat)}"
    return Question(prompt, say("count.hint"), table, options)


def _total(position: Position, lines: Sequence[Event], points: Sequence[int]) -> Question:
    say, most = position.say, max(points)
    seat = points.index(most)
    figures = [line.facts["figure"] for line in lines if line.seat == seat]
    lowest = max(most - 1 - len(figures) % 2, 1)  # so that the answer is not always the middle one
    options = tuple(
        Option(
            total == most,
            say(
                f"count.total.{'right' if total == most else 'few' if total < most else 'many'}",
                seat=seat,
                points=total,
                figures=figures,
            ),
            label=position.speaker.in_form(total, "points"),
        )
        for total in range(lowest, lowest + 4)
    )
    prompt, hint = say("count.total.prompt", seat=seat), say("count.total.hint", seat=seat)
    return Question(prompt, hint, _table(position, lines), options)


def invent(chance: Chance) -> Situation:
    """One or two figures are bid, and answered in any way."""
    record = random_record(Bieten, chance)
    for _ in range(chance.choice((1, 2))):
        deal = record.deal()
        bids = [move for move in deal.legal_moves(deal.mover) if move.kind == "bid"]
        if not bids:
            raise Unfit("there is nothing left to bid")
        record = with_moves(record, chance.choice(bids))
        while (deal := record.deal()).sight(None).board.question:
            record = with_moves(record, chance.choice(deal.legal_moves(deal.mover)))
        lay_any(record, chance, 1)
    lay_any(record, chance, sum(map(len, record.deal().hands)))
    return Situation(record)
