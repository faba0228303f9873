"""Every language says the same things."""

from itertools import combinations, permutations

import pytest

from karteln._games import GAMES
from karteln._records.terms import terms
from karteln._wording.catalogue import WORDS, catalogue, languages, widget_words
from karteln._wording.glossary import meaning
from karteln._wording.speaker import Speaker
from tests.wording import comparing
from tests.wording.comparing import Catalogue

FOLDERS = sorted(folder.name for folder in WORDS.iterdir() if folder.is_dir())
CATALOGUES = {
    (language, game): Catalogue(catalogue(language, game)) for language in languages() for game in GAMES
}

each_game = pytest.mark.parametrize("game", GAMES)  # with the shared words
each_language = pytest.mark.parametrize("language", languages())
each_pair = pytest.mark.parametrize(("one", "other"), list(combinations(languages(), 2)))
each_way = pytest.mark.parametrize(("one", "other"), list(permutations(languages(), 2)))


def test_every_folder_is_a_language():
    assert languages() == FOLDERS
    assert {"de", "en"} <= set(FOLDERS)


@each_way
def test_no_sentence_is_in_one_language_only(one, other):
    lone, explained = set(), set()
    for game in GAMES:
        found = set(comparing.only_in(CATALOGUES[one, game], CATALOGUES[other, game]))
        shared = Catalogue(catalogue(one)).sentences.keys()
        assert found - shared == set()
        # Shared grammar needs only one game that uses it.
        lone, explained = lone | found, explained | (shared - found)
    assert lone - explained == set()


@each_game
@each_pair
def test_a_sentence_tells_the_same_facts_in_each_language(one, other, game):
    assert comparing.with_other_facts(CATALOGUES[one, game], CATALOGUES[other, game]) == []


@each_game
@each_language
def test_a_placeholder_names_a_form_that_its_language_has(language, game):
    assert comparing.with_unknown_forms(CATALOGUES[language, game]) == []


@each_game
@each_language
def test_a_form_uses_only_the_facts_that_it_gets(language, game):
    assert comparing.with_facts_that_no_form_gets(CATALOGUES[language, game]) == []


@each_game
@each_way
def test_a_form_can_say_every_value(one, other, game):
    assert comparing.with_fewer_cases(CATALOGUES[one, game], CATALOGUES[other, game]) == []


@each_game
@each_pair
def test_no_longer_sentence_is_left_untranslated(one, other, game):
    assert comparing.untranslated(CATALOGUES[one, game], CATALOGUES[other, game]) == []


@each_language
def test_the_front_end_is_given_no_forms(language):
    words = Catalogue(widget_words(language))
    assert [key for key in words.sentences if any(form for _, form, _ in words.placeholders(key))] == []


@each_language
def test_no_two_terms_have_the_same_meaning(language):
    meanings = [meaning(term, Speaker(language)) for term in terms().values()]
    assert len(set(meanings)) == len(meanings)


def faults(changes):
    """What the checks find in German beside English, once these keys are changed, or removed with None."""
    sentences = {
        key: text for key, text in {**catalogue("de", "bieten"), **changes}.items() if text is not None
    }
    german, english = Catalogue(sentences), CATALOGUES["en", "bieten"]
    return {
        "missing": comparing.only_in(english, german),
        "extra": comparing.only_in(german, english),
        "facts": comparing.with_other_facts(german, english),
        "form": comparing.with_unknown_forms(german),
        "form's facts": comparing.with_facts_that_no_form_gets(german),
        "cases": comparing.with_fewer_cases(german, english),
        "untranslated": comparing.untranslated(german, english),
    }


@pytest.mark.parametrize(
    ("key", "text", "check", "found"),
    [
        ("common.event.lead", None, "missing", "common.event.lead"),
        ("coach.hint.often.3", None, "missing", "coach.hint.often.3"),
        ("cards.french.rank.O", None, "missing", "cards.french.rank.O"),
        ("common.event.yawn", "{seat:name} gähnt.", "extra", "common.event.yawn"),
        ("new-file.title", "Neu", "extra", "new-file.title"),
        ("common.tricks-gen.one", "eines Stichs", "extra", "common.tricks-gen.one"),
        ("cards.german.word.ober", "Ober", "extra", "cards.german.word.ober"),
        ("common.event.lead", "{seat:name} spielt aus.", "facts", "common.event.lead"),
        ("common.event.trick", "{seat} macht den Stich.", "facts", "common.event.trick"),
        ("common.replay.players", "{game:game} mit {seats:name}", "facts", "common.replay.players"),
        ("common.event.lead", "{seat:name} spielt {card:the-card-gen}.", "form", "common.event.lead"),
        ("rules.event.bid", "{seat:name} bietet {figure:contract}.", "form", "rules.event.bid"),
        ("common.label.lay", "{seat:name}: {cards:card,und}", "form", "common.label.lay"),
        ("common.points-dat.one", "{count} Punkt", "form's facts", "common.points-dat.one"),
        ("rules.the-figure-acc.hanger", None, "cases", "rules.event.bid"),
        ("common.event.trick", "{seat:name} takes the trick.", "untranslated", "common.event.trick"),
    ],
)
def test_the_checks_find_a_fault(key, text, check, found):
    assert found in faults({key: text})[check]
