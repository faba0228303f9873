"""Bieten for a child who can hardly read, as far as each lesson takes it."""

from functools import partial

from karteln._core.house_rules import complete_rules
from karteln._games.bieten.rules.deal import Bieten
from karteln._games.bieten.rules.figures import Figure, Hand, holding
from karteln._games.bieten.sheets import figure_piles, worths
from karteln._print.pictures import CUP, THEN, Picture, ShortRules, call, laid, points, shown
from karteln._print.steps import cards, judged, trick

_call = partial(call, Bieten.name)


def _worth(case: str) -> Picture:
    return points(worths(complete_rules(Bieten.house_rules, {}))[case])


def _goal() -> list[Picture]:
    return [_worth("guad"), _worth("held"), _worth("guad"), THEN, CUP]


def _answers() -> dict[str, list[Picture]]:
    return {
        "guad": [_call("is-guad"), THEN, _worth("guad")],
        "hold": [_call("schaugn"), laid(trick("G7 GO")), THEN, _worth("held")],
    }


def _calls() -> dict[str, list[Picture]]:
    return {
        "goal": _goal(),
        "deal": [shown("back back back")],
        "bid": [shown("G7"), _call("di-grian"), shown("H9"), _call("di-roatn")],
        **_answers(),
    }


def _figures() -> dict[str, list[Picture]]:
    piles = figure_piles()
    return {
        "goal": [CUP],
        "tricks": [laid(trick("G9 GK EA"))],
        **{figure: [*(laid(pile.slots) for pile in piles[figure]), _worth("not-bid")] for figure in Figure},
    }


def _bluff() -> dict[str, list[Picture]]:
    return {
        "goal": _goal(),
        "bid": [shown("GA"), THEN, _call("di-grian")],
        "weak": [laid(judged(cards("G7 EA"), lambda card: holding(Hand((card,)), Figure.GRUEN) is not None))],
        **_answers(),
    }


CALLS, FIGURES, BLUFF = (
    ShortRules(Bieten.name, name, lines)
    for name, lines in (("calls", _calls), ("figures", _figures), ("bluff", _bluff))
)
