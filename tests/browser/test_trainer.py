import pytest
from playwright.sync_api import expect

from karteln._records.terms import terms
from karteln._wording.glossary import meaning
from karteln._wording.speaker import Speaker
from tests.browser.answering import act
from tests.browser.screens import PHONE
from tests.browser.test_course import SIDEWAYS, progress, stored


def current(page):
    return terms()[page.locator(".k-trainer").get_attribute("data-word")]


def pick(page, text):
    page.locator(".k-choices").get_by_role("button", name=text, exact=True).click()


def start(page, mode):
    page.get_by_label(mode, exact=True).check(force=True)
    act(page, "new-round")


def test_a_missed_word_comes_back_in_the_round_and_first_in_the_next(visit, language, say):
    page, speaker = visit("course/dialect.html#bieten", PHONE), Speaker(language)
    start(page, say("dialect.mode.hear"))
    missed, asked = current(page), []
    expect(page.locator(".k-bubble")).to_have_text(f"{missed.said}!")
    page.locator("[data-answer]").filter(has_not_text=meaning(missed, speaker)).first.click()
    expect(page.locator(".k-message[data-tone=wrong]")).not_to_be_empty()
    pick(page, meaning(missed, speaker))
    act(page, "next-word")
    while page.locator(".k-trainer").count():
        asked.append(current(page))
        assert not page.evaluate(SIDEWAYS)
        if asked[-1] == missed:
            act(page, "skip")
        else:
            pick(page, meaning(asked[-1], speaker))
            act(page, "next-word")
    assert (len(asked), asked.index(missed), {term.topic for term in asked}) == (8, 2, {"bieten"})
    assert progress(page)["words"] == {term.key: int(term != missed) for term in asked}
    page.reload()
    assert current(page) == missed


def test_the_last_word_is_said_and_matched_and_earns_the_certificate(visit, language, say):
    known = {key: int(key != "di-grian") for key in terms()}
    page = visit("course/dialect.html", prepare=stored({"format": 1, "words": known}))
    start(page, say("dialect.mode.say"))
    page.locator("[data-answer]").filter(has_not_text="Di Grian").first.click()
    pick(page, "Di Grian")
    expect(page.locator(".k-bubble")).to_have_text("Di Grian!")
    start(page, say("dialect.mode.match"))
    for text in ("die Grünen", "the green ones"):
        pick(page, text)
    expect(page.locator(".k-tile span")).to_have_text(["Di Grian", "die Grünen", "the green ones"])
    page.reload()
    expect(page.locator(".k-finish .certificate")).to_contain_text(str(len(terms())))


@pytest.mark.parametrize("help_taken", [["hint"], ["hint", "skip", "back"]])
def test_a_word_whose_answer_was_given_away_is_not_known(visit, say, help_taken):
    page = visit("course/dialect.html")
    start(page, say("dialect.mode.hear"))
    word = current(page)
    for action in help_taken:
        act(page, action)
    pick(page, meaning(word, Speaker(page.locator("html").get_attribute("lang"))))
    act(page, "next-word")
    assert progress(page)["words"] == {word.key: 0}
