"""Plays seeded matches through the live handler. The same text runs in CPython and in Pyodide."""

import json

from karteln._bots import choose
from karteln._coach.live.match import open_match
from karteln._coach.live.opponents import bot_turn
from karteln._messages.handler import handle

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
            request = {"action": "start", "game": game, "seats": seats, "rules": rules, "french": False}
            request |= {"level": level, "deals": 1, "seed": seed * 10 + len(level)}
            while True:
                reply = handle({"id": 0, "lang": "en", **request})
                yield reply
                request = {"saved": reply["saved"]}
                match = open_match(reply["saved"])
                deal = match.record.deal()
                if deal.turn is None:
                    yield handle({"id": 0, "lang": "en", "action": "look-back", **request})
                    break
                if deal.turn != 0 or bot_turn(match, deal):
                    request["action"] = "bots"
                    continue
                if level == "beginner":
                    yield handle({"id": 0, "lang": "en", "action": "hint", **request})
                request |= {"action": "move", "seat": 0, "move": str(choose("regular", deal.sight(0), seed))}
    yield handle({"id": 0, "lang": "en", "action": "undo", "saved": {"record": "= broken"}})


def transcript():
    return json.dumps(list(replies()))
