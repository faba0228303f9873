"""“Is guad” or look? And is “Drei drauf” safe?"""

from dataclasses import replace

from karteln._core.chance import Chance
from karteln._core.moves import HOLD, Move
from karteln._core.protocol import AnyDeal
from karteln._course.dealing import first_fit, regular_turns, with_moves
from karteln._course.moves import as_option, move_options, require_turn
from karteln._course.position import Position, Situation
from karteln._course.question import Option, Question, Scene, Unfit
from karteln._games.bieten.course.chances import Advice, chance_to_win, clear_answer
from karteln._games.bieten.course.deals import deal_of, dealt, held_by, lay_any, own_figure, scoring_line
from karteln._games.bieten.course.tables import all_seats, open_hands
from karteln._games.bieten.course.telling import call_told, yes_or_no
from karteln._games.bieten.rules.deal import BIDS, GUAD, THREES
from karteln._games.bieten.rules.figures import FIGURE_SUITS, HAND_FIGURES, Figure, Hand, judge
from karteln._records.record import Record, Turn
from karteln._wording.catalogue import DEFAULT_LANGUAGE

RISKY = 0.8  # a figure that wins less often than this is plainly not safe
TEMPTING = 0.3  # fresh questions leave out figures that win less often than this


def figure_asked(position: Position) -> Figure:
    require_turn(position)
    question = deal_of(position).question
    if question is None:
        raise Unfit("a call must be waiting for the reader's answer")
    return question.figure


def advised(position: Position, figure: Figure, advice: Advice, move: Move) -> Option:
    right = move == advice.answer
    cards = () if advice.why == "forced" else own_figure(position, figure).cards
    bidder = deal_of(position).bids[figure].caller
    key = f"answer.{advice.why}.{'right' if right else 'wrong'}"
    return as_option(
        position, move, right=right, reason=position.say(key, figure=figure, cards=cards, seat=bidder)
    )


def _answered(position: Position, move: Move) -> list[Turn]:
    def is_settled(deal: AnyDeal) -> bool:
        return deal.sight(None).board.question is None

    own = Turn(position.seat, move)
    return [own, *regular_turns(position.after(own).record, is_settled)]


def _played_out(position: Position, figure: Figure, move: Move) -> tuple[Scene, ...]:
    """The answer, the others' answers, and then everybody's cards with the figure's points."""
    turns = _answered(position, move)
    after = position.after(*turns)
    line = scoring_line(after, figure)
    text = position.say("answer.shown", line=after.speaker.event(line, "count"))
    if line.seat != position.seat and _has_the_best(position.record, position.seat, figure):
        text = f"{text} {position.say('answer.given-away')}"
    return (*position.playout(turns, all_seats), Scene(open_hands(after, figure, line.seat), text))


def _has_the_best(record: Record, seat: int, figure: Figure) -> bool:
    return judge([Hand(cards) for cards in record.setup.hands], figure, suits_break_ties=True).winner == seat


def _advice(position: Position, figure: Figure) -> Advice:
    advice = clear_answer(position, figure)
    if advice is None:
        raise Unfit("the odds leave the answer unclear")
    if advice.why != "forced":
        # Otherwise the playout would reward the wrong answer, or show no difference.
        if _has_the_best(position.record, position.seat, figure) != (advice.answer == HOLD):
            raise Unfit("the hidden cards go against the odds")
        if not deal_of(position.after(Turn(position.seat, GUAD))).bids[figure].closed:
            raise Unfit("the reader must be the last to answer")
    return advice


def guad_or_look(position: Position) -> Question:
    figure = figure_asked(position)
    if figure == Figure.SPIEL:
        raise Unfit("the bid must be on a figure in the hand")
    advice = _advice(position, figure)

    def judged(move: Move) -> Option:
        return replace(advised(position, figure, advice, move), playout=_played_out(position, figure, move))

    prompt = position.say("answer.prompt", call=call_told(position, figure))
    options = tuple(move_options(position, (GUAD, HOLD), judged))
    return Question(prompt, position.say("answer.hint", figure=figure), all_seats(position), options)


def _is_safe(position: Position, figure: Figure) -> bool:
    if figure == Figure.SPIEL or position.deal.refusal(position.seat, THREES[figure]):
        raise Unfit("the reader must be free to raise a figure in the hand")
    wins = chance_to_win(position, figure)
    if RISKY < wins < 1:
        raise Unfit("the risk is too small to make the answer clear")
    if wins < 1 and _has_the_best(position.record, position.seat, figure):
        raise Unfit("the hidden cards do not show the risk")
    return wins == 1


def is_three_safe(position: Position) -> Question:
    say, figure = position.say, figure_asked(position)
    is_safe, cards = _is_safe(position, figure), own_figure(position, figure).cards
    why = say("three.safe" if is_safe else "three.risky", figure=figure, cards=cards)
    yes, no = yes_or_no(position, why, is_yes=is_safe)
    playout = _played_out(position, figure, THREES[figure])
    raised = scoring_line(position.after(*_answered(position, THREES[figure])), figure)
    if not is_safe and raised.seat == position.seat:
        raise Unfit("the better figure gives way, so the playout does not show the risk")
    prompt = say("three.prompt", call=call_told(position, figure))
    return Question(
        prompt, say("three.hint", figure=figure), all_seats(position), (replace(yes, playout=playout), no)
    )


def _bid_on(chance: Chance, figure: Figure, *, reader_has_best: bool) -> Position:
    """The reader has the figure too, and is the last to answer."""
    cards = chance.choice((0, 0, 1, 2, 3))
    record = dealt(chance, lambda record: sum(bool(held_by(record, seat, figure)) for seat in range(3)) > 1)
    lay_any(record, chance, cards)
    record = with_moves(record, BIDS[figure], GUAD)
    reader = record.deal().mover
    if not held_by(record, reader, figure) or _has_the_best(record, reader, figure) != reader_has_best:
        raise Unfit("the reader has other cards")
    return Position(record, "", reader, DEFAULT_LANGUAGE, "")


def any_bid(chance: Chance) -> Situation:
    looks = chance.random() < 0.5
    figure = chance.choice((*FIGURE_SUITS, *HAND_FIGURES))

    def attempt() -> Record:
        position = _bid_on(chance, figure, reader_has_best=looks)
        _advice(position, figure)
        return position.record

    return Situation(first_fit(attempt))


def any_temptation(chance: Chance) -> Situation:
    is_safe = chance.random() < 0.5
    figure = chance.choice(tuple(FIGURE_SUITS))

    def attempt() -> Record:
        position = _bid_on(chance, figure, reader_has_best=is_safe)
        if _is_safe(position, figure) != is_safe or chance_to_win(position, figure) < TEMPTING:
            raise Unfit("nobody would think of raising")
        return position.record

    return Situation(first_fit(attempt))
