"""Unteransetzen for a child who can hardly read."""

from karteln._core.house_rules import complete_rules
from karteln._core.moves import lay
from karteln._games.unteransetzen.rules.deal import Unteransetzen
from karteln._games.unteransetzen.sheets import after
from karteln._print.pictures import CUP, THEN, Picture, ShortRules, call, laid, shown
from karteln._print.steps import cards, judged
from karteln._table.table import Slot, slots


def _judged(hand: str) -> tuple[Slot, ...]:
    """When only the Unter of Hearts lies on the table."""
    deal = after(cards("HU"), cards(hand), complete_rules(Unteransetzen.house_rules, {}))
    return judged(cards(hand), lambda card: deal.refusal(0, lay(card)) is None)


def _lines() -> dict[str, list[Picture]]:
    too_far, below, above = _judged("H8 H10 HO")
    return {
        "goal": [shown("back back"), THEN, shown("-"), CUP],
        "open": [shown("HU")],
        "lay": [laid([too_far, Slot(""), below, *slots(cards("HU")), above])],
        "new-row": [laid(_judged("H7 GK SU"))],
        "stuck": [laid(_judged("H7 GK")), THEN, call(Unteransetzen.name, "ich-passe")],
    }


RULES = ShortRules(Unteransetzen.name, "unteransetzen", _lines)
