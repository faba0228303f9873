from pathlib import Path

import pytest

from karteln._games import GAMES
from karteln._records.terms import terms, terms_of
from karteln._wording.catalogue import languages, section
from karteln._wording.house_rules import answer, question
from karteln._wording.speaker import Speaker


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", GAMES)
def test_every_term_has_a_meaning_and_a_sound(language, name):
    wanted = {f"{term}.{part}" for term in terms_of(name) for part in ("meaning", "sound")}
    assert {key for key in section(language, "glossary", name) if not key.endswith(".mind")} == wanted


def test_the_released_keys_of_terms_stay():
    """They are anchors of the glossary, and readers' progress is stored under them."""
    released = Path(__file__).with_name("term-keys.txt").read_text("utf-8").split()
    assert set(released) <= terms().keys()


def test_no_two_terms_share_a_key():
    declared = {term for name in GAMES for term in terms_of(name).values()}
    assert len(declared) == len(terms())


@pytest.mark.parametrize("name", GAMES)
def test_every_call_has_words_to_say_it_with(name):
    said = {move for term in terms().values() if term.topic == name for move in term.moves}
    assert said == {str(call) for call in GAMES[name].calls} - {"draw"}


@pytest.mark.parametrize("name", GAMES)
def test_every_house_rule_has_a_question_and_distinct_answers(name):
    speaker = Speaker(game=name)
    for rule in GAMES[name].house_rules:
        assert question(rule, speaker).endswith("?")
        assert len({answer(rule, value, speaker) for value in rule.values}) == len(rule.values)


@pytest.mark.parametrize(
    ("template", "value", "text"),
    [
        ("{value:points}", 1, "1 point"),
        ("{value:points}", -2, "−2 points"),
        ("{value:signed}", 0, "0"),
        ("{value:signed}", 16, "+16"),
        ("{value:name,and}", [0, 1, 2], "{A}, B and C"),
        ("{value:A-suit,or}", ["E", "H"], "An Acorn or a Heart"),
        ("{value:quoted}", "x" * 70, '"' + "x" * 59 + '…"'),
    ],
)
def test_forms(template, value, text):
    assert Speaker(names=["{A}", "B", "C"]).format(template, value=value) == text


def test_a_name_cannot_turn_its_sentence_round():
    speaker = Speaker(names=["\u202eResi"])
    assert speaker.format("{seat:name} leads.", seat=0) == "Resi leads."
