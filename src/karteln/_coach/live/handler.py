"""Answers the requests of a match."""

from collections.abc import Callable

from karteln._coach.handler import Reply, Request
from karteln._coach.live import actions
from karteln._coach.live.coaching import hint, look_back
from karteln._coach.live.match import Match, open_match
from karteln._coach.live.screen import screen_of
from karteln._coach.packing import packed
from karteln._coach.sharing import parcel_of
from karteln._wording.speaker import Speaker

_BEGINNINGS = {"start": actions.start, "take-over": actions.take_over}
_CHANGES: dict[str, Callable[[Match, Request], None]] = {
    "move": actions.move_person,
    "bots": actions.move_bot,
    "undo": actions.undo,
    "next-deal": actions.next_deal,
    "pass-tablet": actions.pass_tablet,
    "open-hands": actions.open_hands,
}
_QUESTIONS: dict[str, Callable[[Match, Speaker], object]] = {
    "hint": hint,
    "look-back": look_back,
    "share": lambda match, speaker: parcel_of(match.record, speaker),
}


def answer(request: Request) -> Reply:
    """A packed `value` and, unless the request is a question, the match."""
    action = request["action"]
    match = _BEGINNINGS[action](request) if action in _BEGINNINGS else open_match(request["saved"])
    if action in _CHANGES:
        _CHANGES[action](match, request)
    speaker = Speaker.of(match.record, request["lang"])
    if action in _QUESTIONS:
        return {"value": packed(_QUESTIONS[action](match, speaker))}
    return {"value": packed(screen_of(match, speaker)), "saved": match.saved()}
