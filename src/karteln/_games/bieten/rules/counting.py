"""The count at the end of a Bieten deal, one figure at a time."""

from collections.abc import Iterator, Mapping, Sequence

from karteln._core.cards import WELI
from karteln._core.facts import Event, Outcome, event
from karteln._core.house_rules import Rules
from karteln._core.protocol import Setup
from karteln._games.bieten.rules.bids import OVERBID_FINE, Bid
from karteln._games.bieten.rules.figures import Figure, Hand, judge


def forfeits(rules: Rules, bid: Bid | None, seat: int | None) -> bool:
    """Does what this seat would get for the figure go to nobody?"""
    return rules["overbid"] == "no-points" and bid is not None and seat in bid.overbidders


def count_deal(setup: Setup, hands: Sequence[Hand], bids: Mapping[Figure, Bid], last_trick: int) -> Outcome:
    order = [*bids, *(figure for figure in Figure if figure not in bids)]
    awards = [_award(setup.rules, hands, figure, bids.get(figure), last_trick) for figure in order]
    points = [0 for _ in hands]
    winner = None
    count = []
    for line in [*_fines(setup.rules, bids), *awards, *_weli(setup, awards)]:
        count.append(line)
        if line.seat is None:
            continue
        points[line.seat] += line.facts["points"]
        if winner is None and setup.scores[line.seat] + points[line.seat] >= int(setup.rules["target"]):
            winner = line.seat
            count.append(event("match", winner, target=setup.rules["target"]))
    return Outcome(tuple(points), winner, tuple(count))


def _fines(rules: Rules, bids: Mapping[Figure, Bid]) -> Iterator[Event]:
    if rules["overbid"] == "minus-two":
        for figure, bid in bids.items():
            for seat in bid.overbidders:
                yield event("fine", seat, overbid=figure, points=-OVERBID_FINE)


def _award(rules: Rules, hands: Sequence[Hand], figure: Figure, bid: Bid | None, last_trick: int) -> Event:
    facts = {"figure": figure, "points": bid.worth if bid else 1}
    if bid and bid.closed:
        line = event("closed", bid.caller, **facts)
    elif figure == Figure.SPIEL:
        line = event("last-trick", last_trick, **facts)
    else:
        verdict = judge(hands, figure, suits_break_ties=bid is not None and rules["ties"] == "suit")
        if verdict.holding is None:
            return event("unowned", figure=figure)
        if verdict.winner is None:
            return event("tied", figure=figure, tied=verdict.tied)
        kind = "tie-won" if verdict.tied else "best-wild" if verdict.holding.wild else "best"
        held = verdict.holding
        line = event(
            kind,
            verdict.winner,
            cards=held.cards,
            tied=verdict.tied,
            suit=held.tie_suit,
            **facts,
        )
    if forfeits(rules, bid, line.seat):
        return event("forfeit", figure=figure, caller=line.seat)
    return line


def _weli(setup: Setup, awards: Sequence[Event]) -> Iterator[Event]:
    for seat, hand in enumerate(setup.hands):
        if WELI not in hand:
            continue
        if setup.rules["weli"] == "point":
            yield event("weli-point", seat, points=1)
        if setup.rules["weli"] == "wild" and all(line.seat != seat for line in awards):
            yield event("weli-fine", seat, points=-1)
