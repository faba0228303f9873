import pytest

from karteln._records.terms import find_term, terms
from karteln._wording.catalogue import languages
from tests.course.stages import trainer_words


def texts(question):
    return [option.label or option.said for option in question.options]


@pytest.mark.parametrize("language", languages())
def test_every_word_is_asked_with_four_different_answers_of_which_one_is_right(language):
    words = trainer_words(language)
    assert words.keys() == terms().keys()
    for key, word in words.items():
        assert {"hear", "match", *(["say"] if terms()[key].moves else [])} <= word.questions.keys()
        for question in (asked for root in word.questions.values() for asked in root.tree()):
            assert len(set(texts(question))) == 4, key
            assert sum(option.right for option in question.options) == 1


def test_another_way_to_make_the_same_call_is_never_a_wrong_answer():
    for key, word in trainer_words().items():
        for option in word.questions["say"].options if terms()[key].moves else ():
            assert option.right == bool(set(find_term(option.said).moves) & set(terms()[key].moves))


@pytest.mark.parametrize("key", ["mord", "kini"])
def test_ten_tricks_are_not_a_wrong_answer_for_every_trick(key):
    assert "Zehn" not in texts(trainer_words()[key].questions["say"])


def test_dialect_is_matched_with_german_and_then_with_english():
    steps = trainer_words()["di-grian"].questions["match"].tree()
    assert [option.label for step in steps for option in step.options if option.right] == [
        "die Grünen",
        "the green ones",
    ]


def test_a_bubble_keeps_its_meaning_to_itself_and_a_call_shows_the_cards_it_was_made_on():
    questions = trainer_words()["di-grian"].questions
    (speaker,) = questions["hear"].table.seats
    assert (speaker.bubble.said, speaker.bubble.meaning) == ("Di Grian", "")
    assert any(slot.card.startswith("G") for slot in questions["say"].table.seats[0].hand)
