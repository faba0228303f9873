"""The sheets of the grandparents' afternoon."""

import pytest

from karteln._games import GAMES
from karteln._print.game_sheets import picture_rules
from karteln._records.terms import selection
from karteln._site.voices import recordable_terms
from karteln._wording.catalogue import languages
from karteln._wording.house_rules import answer, question
from karteln._wording.speaker import Speaker
from tests.print.reading import pages, printed, text_of, type_sizes
from tests.teaching.comparing import letters

pytestmark = pytest.mark.parametrize("language", languages())


@pytest.mark.parametrize("game", GAMES)
def test_large_print_has_every_rule_on_one_sheet_and_no_letter_below_16_points(game, language):
    front, back = pages(printed(f"large-rules-{game}", language))
    assert round(min(type_sizes(front) + type_sizes(back)), 2) >= 16
    words = letters(text_of(front) + text_of(back))
    for step in picture_rules(game, language).data["steps"]:
        assert letters(step.text) in words


def test_the_invitation_is_one_page_with_its_reply(language):
    [page] = pages(printed("invitation", language))
    assert Speaker(language).say("guests.invitation.need") in text_of(page)


def test_the_interview_asks_every_house_rule_and_only_for_words_that_can_be_recorded(language):
    first, *rest = (letters(text_of(page)) for page in pages(printed("interview", language)))
    by_game = dict(zip(GAMES, rest, strict=True))
    assert letters(Speaker(language).say("guests.interview.may-record")) in first
    for game, page in by_game.items():
        speaker = Speaker(language, game)
        for rule in GAMES[game].house_rules:
            values = [rule.default] if isinstance(rule.values, range) else rule.values
            asked = [question(rule, speaker), *(answer(rule, value, speaker) for value in values)]
            assert letters(" ".join(asked)) in page
    for term in selection("interview"):
        assert term in recordable_terms()
        assert letters(term.said) in by_game.get(term.game, first)
