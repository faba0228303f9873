"""What came of a bid, a three or an answer."""

from collections.abc import Iterator

from karteln._core.moves import HOLD
from karteln._games.bieten.bot.expert import holding_pays
from karteln._games.bieten.bot.look_back import Finding, LookBack, Moment
from karteln._games.bieten.rules.bids import AT_STAKE, OVERBID_FINE, Question
from karteln._games.bieten.rules.deal import GUAD
from karteln._games.bieten.rules.figures import Figure

LONG_SHOT = 0.25  # with a worse chance than this, a caller knew the risk


def on_call(look: LookBack, moment: Moment) -> Iterator[Finding]:
    question = moment.sight.board.question
    figure = question.figure if question else Figure(moment.move.word)
    overbidders = look.bids[figure].overbidders
    if moment.move.kind in AT_STAKE:
        if not overbidders:
            yield from _on_bet(look, moment, figure)
        elif moment.seat in overbidders and look.end.rules["overbid"] == "minus-two":
            yield moment.blame(OVERBID_FINE, "fined", moment.quiet_moves, hindsight=False, figure=figure)
    elif question and not overbidders:
        yield from _on_answer(look, moment, question)


def _on_bet(look: LookBack, moment: Moment, figure: Figure) -> Iterator[Finding]:
    bid, best = look.bids[figure], look.best(figure)
    if bid.caller != moment.seat or best is None:
        return
    facts = {"figure": figure, "points": bid.worth, "best": best}
    if bid.closed:
        if best != moment.seat:
            point = "stole-spiel" if figure == Figure.SPIEL else "stole"
            yield moment.praise(2 * bid.worth, point, **facts)
    elif best == moment.seat:
        yield moment.praise(1.5, "call-paid", **facts)
    else:
        outlook = moment.outlook()
        wins = outlook.prospect(outlook.hand_for(figure), figure).wins
        point = f"{moment.move.kind}-lost"
        yield moment.blame(1, point, moment.quiet_moves, hindsight=wins >= LONG_SHOT, **facts)


def _on_answer(look: LookBack, moment: Moment, question: Question) -> Iterator[Finding]:
    figure = question.figure
    bid, best = look.bids[figure], look.best(figure)
    asked = dict(moment.sight.board.bids)[figure]
    if asked.caller != bid.caller or HOLD not in moment.sight.legal_moves:
        return
    facts = {"figure": figure, "points": asked.worth + 1, "caller": bid.caller}
    if moment.move == HOLD:
        if best == moment.seat:
            yield moment.praise(2 * bid.worth - 1, "good-look", **facts)
        elif best == bid.caller:
            hindsight = holding_pays(moment.outlook(), question)
            yield moment.blame(1, "dear-look", [GUAD], hindsight=hindsight, **facts)
    elif bid.closed and best == moment.seat:
        point = "gave-way-spiel" if figure == Figure.SPIEL else "gave-way"
        hindsight = not holding_pays(moment.outlook(), question)
        yield moment.blame(2 * bid.worth + 1, point, [HOLD], hindsight=hindsight, **facts)
