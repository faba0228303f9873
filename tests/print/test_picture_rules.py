from itertools import product

import pytest

from karteln._core.facts import InputError
from karteln._games import GAMES
from karteln._print.game_sheets import crib, picture_rules, score_sheet
from karteln._wording.catalogue import languages
from karteln._wording.house_rules import question
from karteln._wording.speaker import Speaker
from tests.print.reading import pages_of, text_of, type_sizes


def every_combination(game):
    """All numbers are at their lowest, or all at their highest."""
    declared = GAMES[game].house_rules
    choices = {rule.key: rule.values for rule in declared if not isinstance(rule.values, range)}
    numbers = {rule.key: rule.values for rule in declared if isinstance(rule.values, range)}
    for values in product(*choices.values()):
        for end in (0, -1) if numbers else (0,):
            yield dict(zip(choices, values, strict=True)) | {key: span[end] for key, span in numbers.items()}


def steps(game, **rules):
    return picture_rules(game, "en", rules).data["steps"]


def marked(example, mark):
    return [slot.card for pile in example.table.piles for slot in pile.slots if slot.mark == mark]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", GAMES)
def test_the_rules_fit_one_readable_page_under_all_house_rules(game, language):
    every = [picture_rules(game, language, rules) for rules in every_combination(game)]
    # Setting them all takes minutes. These have the most text, and between them every form of every step.
    parts, seen = [], set()
    for part in sorted(every, key=lambda part: -sum(len(step.text) for step in part.data["steps"])):
        forms = {(step.text, len(step.beside)) for step in part.data["steps"]}
        if not forms <= seen:
            parts.append(part)
            seen |= forms
    printed = pages_of(parts, language)
    assert len(printed) == len(parts)
    for part, page in zip(parts, printed, strict=True):
        sizes = sorted(type_sizes(page))
        assert sizes[len(sizes) // 2] >= 9
        assert " ".join(part.data["steps"][-1].text.split()[-2:]) in text_of(page)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", GAMES)
def test_every_house_rule_changes_what_is_said(game, language):
    def said(rules):
        return tuple(repr(step) for step in picture_rules(game, language, rules).data["steps"])

    for rule in GAMES[game].house_rules:
        values = (rule.values[0], rule.values[-1]) if isinstance(rule.values, range) else rule.values
        assert len({said({rule.key: value}) for value in values}) == len(values), rule.key


@pytest.mark.parametrize(
    ("rules", "with_a_fitting_card", "without"),
    [
        ({}, ["HO"], ["EU", "GU", "SU"]),
        ({"new_unter": "any-time"}, ["HO", "EU", "GU", "SU"], ["EU", "GU", "SU"]),
        ({"unter_order": "adjacent"}, ["HO"], ["GU", "SU"]),
        ({"opener": "acorns", "unter_order": "adjacent", "new_unter": "any-time"}, ["EO", "GU"], ["GU"]),
    ],
)
def test_the_unters_that_may_open_a_row(rules, with_a_fitting_card, without):
    examples = steps("unteransetzen", **rules)[3].examples
    assert [marked(example, "playable") for example in examples] == [with_a_fitting_card, without]


def test_the_hand_that_must_pass_is_stuck_under_all_house_rules():
    for rules in every_combination("unteransetzen"):
        assert {slot.mark for slot in steps("unteransetzen", **rules)[4].beside} == {"refused"}


def test_unteransetzen_counts():
    deal, *_, win = steps("unteransetzen", pack=36, finish="play-on")
    assert "only 12 each." in deal.text
    assert "talon" not in deal.text
    assert "the other 12 cards" in steps("unteransetzen", pack=36)[4].text
    assert "3, 2, 1 and 0 points" in win.text


def test_bieten_figures_and_their_worth():
    _, _, figures, bidding, _, limit = steps("bieten", target=15)
    assert [marked(example, "winning") for example in figures.examples] == [
        ["HK"],
        ["GA"],
        ["S10"],
        ["S7"],
        ["EA"],
    ]
    assert [line[-1] for line in bidding.lines[1:]] == ["1", "1", "2", "2", "3"]
    assert "at most 13 points, and raise only with at most 12" in limit.text


def test_wallachen_duties_and_points():
    *_, play, points = steps("wallachen", stake=2, bettel_value=5)
    assert [marked(example, "playable") for example in play.examples] == [["GK"], ["H7"], ["EA", "E7", "S9"]]
    assert [line[2:] for line in points.lines[1:4]] == [["+32", "−16"], ["−28", "+14"], ["+20", "−10"]]


def test_a_class_plays_wallachen_without_doubling_and_a_pub_with_it():
    assert "Kontra" not in repr(picture_rules("wallachen", "en"))
    assert "Kontra" in repr(crib("wallachen", "en").data["steps"])


def test_a_bad_house_rule_is_refused():
    with pytest.raises(InputError):
        picture_rules("bieten", "en", {"target": 2})


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", GAMES)
def test_the_crib_asks_about_every_house_rule(game, language):
    [page] = pages_of([crib(game, language)], language)
    for rule in GAMES[game].house_rules:
        assert question(rule, Speaker(language, game)) in text_of(page)


@pytest.mark.parametrize("target", [3, 15, 16, 99])
def test_a_bieten_score_sheet_runs_to_the_target(target):
    [page] = pages_of([score_sheet("bieten", "en", {"target": target})], "en")
    assert f" {target - 1} {target} " in text_of(page)
