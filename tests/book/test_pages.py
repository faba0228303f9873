"""The book's sources agree with the engine."""

import re
from math import comb

import pytest

import karteln
from karteln._games import GAMES
from karteln._wording.catalogue import section
from tests.deals import EXAMPLES, ROOT, page_of

EDITION = ROOT / "book" / "en"


def source(page):
    return (EDITION / f"{page}.md").read_text("utf-8")


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_is_played_out_and_has_commentary_on_every_step(path):
    game = karteln.load(path)
    text = game._record.commentary["en"]
    assert game.turn is None
    assert text.lesson
    assert sorted(step for step, words in text.steps.items() if words) == list(
        range(len(game._record.turns) + 1)
    )
    assert f"\n# {text.title}\n" in source(page_of(path))
    assert f'deals/{path.name}"' in source(page_of(path))


def test_there_are_at_least_fifteen_examples():
    assert len(EXAMPLES) >= 15


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_that_can_refuse_a_move_has_its_anchor(game):
    rules = {key.partition(".")[0] for scope in (game, "common") for key in section("en", f"{scope}.refusal")}
    if game == "unteransetzen":
        rules.remove("follow-suit")
    assert rules <= set(re.findall(rf"^\({game}-(.+)\)=$", source(f"{game}/rules"), re.MULTILINE))


def test_the_odds_in_the_bieten_tips():
    for higher, rank in enumerate(["King", "Ober", "Unter", "Ten"], start=1):
        odds = [comb(30 - higher, dealt) / comb(30, dealt) for dealt in (3, 6, 9)]
        assert f"| {rank} | " + " | ".join(f"{round(10 * odd)} in 10" for odd in odds) in source(
            "bieten/tips"
        )
