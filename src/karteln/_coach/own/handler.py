"""Answers the requests of the deal editor and the deal viewer."""

from karteln._coach.handler import Reply, Request
from karteln._coach.own import editor, opening
from karteln._coach.own.draft import UnreadyError, party_of

_OPENINGS = {"file-text": opening.file_text, "open": opening.open_deal, "draft": opening.open_draft}
_EDITS = {
    "cards": editor.show_cards,
    "tap": editor.tap_card,
    "fill": editor.fill_hands,
    "step": editor.show_step,
    "move": editor.make_move,
    "cut": editor.cut_moves,
    "refit": editor.refit_moves,
    "share": editor.share,
}


def answer(request: Request) -> Reply:
    action = request["action"]
    if action in _OPENINGS:
        return _OPENINGS[action](request)
    draft = request["draft"]
    try:
        return _EDITS[action](draft, party_of(draft, request["lang"]), request)
    except UnreadyError as unready:
        return {"error": unready.text, "mend": unready.stage}
