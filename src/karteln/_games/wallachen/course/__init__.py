"""Questions about Wallachen."""

from karteln._course.position import Course, Kind
from karteln._games.wallachen.course import (
    auction,
    bettel,
    count,
    duties,
    ending,
    lay_away,
    payment,
    trumps,
    whole_deal,
)

_KINDS = {
    "follow": Kind(duties.follow, duties.any_follow),
    "beat": Kind(duties.beat, duties.any_beat),
    "trump": Kind(duties.trump, duties.any_trump),
    "first-lead": Kind(trumps.ask, trumps.invent),
    "count": Kind(count.ask, count.invent),
    "bid": Kind(auction.open_or_pass, auction.any_opening),
    "selber": Kind(auction.answer_a_bid, auction.any_duel),
    "lay-away": Kind(lay_away.ask, lay_away.invent, ("", "empty")),
    "bettel": Kind(bettel.ask, bettel.invent),
    "pay": Kind(payment.ask, payment.invent),
    "ending": Kind(ending.ask, ending.invent),
    "whole-deal": Kind(whole_deal.ask, whole_deal.invent, ()),
}
COURSE = Course(_KINDS, fan=("EO", "EK", "SA"))
