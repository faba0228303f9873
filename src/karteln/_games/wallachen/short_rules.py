"""Wallachen for a child who can hardly read."""

from karteln._core.cards import Suit
from karteln._games.wallachen.rules.deal import Wallachen
from karteln._games.wallachen.rules.duties import duty_refusal
from karteln._print.pictures import CHILD, CUP, THEN, Picture, ShortRules, laid, shown, sign
from karteln._print.steps import cards, judged, plays

_TRUMPS, _LED = Suit.HEARTS, "G10"


def _duty(notation: str) -> list[Picture]:
    hand = cards(notation)
    marked = judged(hand, lambda card: not duty_refusal(card, hand, plays(_LED), _TRUMPS, must_beat=True))
    return [shown(_LED), THEN, laid(marked)]


def _tricks() -> dict[str, list[Picture]]:
    return {
        "goal": [CHILD, shown("back " * 6), CUP],
        "trumps": [shown("HA"), THEN, sign(_TRUMPS)],
        "follow": _duty("G8 HA EK"),
        "beat": _duty("GK G8 HA"),
        "trump": _duty("H7 EA S9"),
        "free": _duty("EA E7 S9"),
    }


TRICKS = ShortRules(Wallachen.name, "tricks", _tricks)
