"""Questions about Unteransetzen."""

from karteln._course.position import HAND, Course, Kind
from karteln._games.unteransetzen.course import block, laying, place, whole_deal

_KINDS = {
    "place": Kind(place.ask, place.invent, HAND),
    "fits": Kind(laying.find_all_that_fit, laying.any_fit),
    "lay": Kind(laying.lay_one, laying.any_turn),
    "must-pass": Kind(laying.lay_or_pass, laying.any_doubt),
    "block": Kind(block.ask, laying.any_fit),
    "whole-deal": Kind(whole_deal.ask, whole_deal.invent, ()),
}
COURSE = Course(_KINDS, fan=("H10", "HU", "HO"), set_up=("index", "#real-cards"))
