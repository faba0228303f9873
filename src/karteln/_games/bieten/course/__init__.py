"""Questions about Bieten."""

from karteln._course.position import Course, Kind
from karteln._games.bieten.course import allowed, answering, best, count, figures, tricks, whole_deal

_FIGURES = ("rot", "gruen", "gleich", "hanger")
_CALLS = ("hold", *(f"{call} {figure}" for call in ("bid", "three") for figure in _FIGURES))
_KINDS = {
    "figures": Kind(figures.ask, figures.invent),
    "best": Kind(best.ask, best.invent, _FIGURES),
    "follow": Kind(tricks.follow_suit, tricks.any_duty),
    "spiel": Kind(tricks.who_wins_the_spiel, tricks.any_last_trick),
    "may-bid": Kind(allowed.may_i_bid, allowed.any_moment, _FIGURES),
    "guad-or-look": Kind(answering.guad_or_look, answering.any_bid),
    "three": Kind(answering.is_three_safe, answering.any_temptation),
    "count": Kind(count.ask, count.invent),
    "gespannt": Kind(allowed.near_the_target, allowed.any_high_score, _CALLS),
    "whole-deal": Kind(whole_deal.ask, whole_deal.invent, ()),
}
COURSE = Course(_KINDS, fan=("S6", "G7", "GK"))
