"""Plays seeded matches through the live handler. The same text runs in CPython and in Pyodide."""

import json

from karteln._bots import choose
from karteln._messages import play
from karteln._messages.handler import handle
from karteln._messages.packing import packed
from karteln._play.match import open_match
from karteln._play.opponents import bot_turn

SETUPS = [
    ("unteransetzen", 2, {"drawn_card": "playable"}),
    ("unteransetzen", 4, {"new_unter": "any-time", "finish": "play-on"}),
    ("bieten", 3, {}),
    ("bieten", 4, {"weli": "wild", "cards": 4, "bid_when": "any-time"}),
    ("wallachen", 3, {}),
]


def replies():
    for seed, (game, players, rules) in enumerate(SETUPS):
        for level in ("beginner", "regular", "expert"):
            seats = [{"name": f"P{seat}", "person": seat == 0} for seat in range(players)]
            choices = {"seats": seats, "rules": rules, "french": False, "level": level, "deals": 1}
            played = play.start("en", game, choices, seed * 10 + len(level))
            while True:
                yield played
                match = open_match(played.saved)
                deal = match.record.deal()
                if deal.turn is None:
                    yield play.look_back("en", played.saved)
                    break
                if deal.turn != 0 or bot_turn(match, deal):
                    played = play.bots("en", played.saved)
                    continue
                if level == "beginner":
                    yield play.hint("en", played.saved)
                played = play.move("en", played.saved, 0, str(choose("regular", deal.sight(0), seed)))
    yield handle({"id": 0, "lang": "en", "action": "play/undo", "saved": {"record": "= broken"}})


def transcript():
    return json.dumps(list(map(packed, replies())))
