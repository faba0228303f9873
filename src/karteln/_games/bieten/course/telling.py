"""Sentences and buttons that several kinds share."""

from karteln._course.position import Position
from karteln._course.question import Option
from karteln._games.bieten.course.deals import deal_of
from karteln._games.bieten.rules.bids import Bid
from karteln._games.bieten.rules.figures import Figure


def ending_of(bid: Bid) -> str:
    """How a figure's calls ended, as a key of the catalogue."""
    return f"{'bid' if bid.raiser is None else 'three'}-{'closed' if bid.closed else 'held'}"


def calls_on(position: Position, figure: Figure) -> str:
    """All that was said about a figure."""
    deal = deal_of(position)
    bid = deal.bids.get(figure)
    if bid is None:
        return position.say("calls.none", figure=figure)
    holds = (event for event in reversed(deal.events) if event.kind == "hold")
    holder = next((event.seat for event in holds if event.facts["figure"] == figure), None)
    return position.say(
        f"calls.{ending_of(bid)}", figure=figure, bidder=bid.bidder, raiser=bid.raiser, holder=holder
    )


def call_told(position: Position, figure: Figure) -> str:
    """The call that waits for an answer."""
    bid = deal_of(position).bids[figure]
    return position.speaker.say(
        f"event.{'bid' if bid.raiser is None else 'three'}", seat=bid.caller, figure=figure
    )


def yes_or_no(position: Position, why: str, *, is_yes: bool) -> tuple[Option, ...]:
    say = position.say
    return tuple(
        Option(right, say("verdict.right" if right else f"verdict.not-{word}", why=why), label=say(word))
        for word, right in (("yes", is_yes), ("no", not is_yes))
    )
