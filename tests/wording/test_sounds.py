"""A German synthesiser, given a term's respelling, says what its IPA declares."""

import re

import pytest

from karteln._records.terms import terms
from tests.wording.phonemes import ALLOWANCES, allowed, are_the_same, heard

DIALECT = {key: term for key, term in terms().items() if term.is_dialect}


@pytest.mark.parametrize("term", DIALECT.values(), ids=DIALECT)
def test_a_respelling_sounds_like_the_ipa(term):
    phonemes = heard(term.respelled)
    assert are_the_same(allowed(term.ipa), phonemes), f"{term.respelled} gives {phonemes}, not {term.ipa}"


def test_these_need_no_allowance():
    exact = {key for key, term in DIALECT.items() if are_the_same(term.ipa, heard(term.respelled))}
    assert exact >= {"schaugn", "drei-auf-dei-herz", "bummerl"}


@pytest.mark.parametrize("name", ALLOWANCES)
def test_every_allowance_is_needed(name):
    assert any(re.search(ALLOWANCES[name][0], term.ipa) for term in DIALECT.values())


@pytest.mark.parametrize(
    ("key", "spelling"),
    [
        ("di-grian", "Di Grian"),  # the book's own spelling gives two syllables
        ("is-guad", "Is guad"),
        ("i-biet-mein-herz", "I biet mein Herz"),  # no glide
        ("is-guad", "guhrt"),  # a word is missing
        ("kini", "Kinni"),  # the vowel is short
        ("kini", "Kienie"),  # the stress is on the end
        ("beddl", "Bettel"),  # standard German
    ],
)
def test_a_wrong_respelling_is_caught(key, spelling):
    assert not are_the_same(allowed(DIALECT[key].ipa), heard(spelling))
