from playwright.sync_api import expect

from tests.browser.fake_speech import GERMAN, give_voices, heard
from tests.browser.screens import PHONE

ON_TWO_LINES = """(holder) => {
    const box = (css) => holder.querySelector(css).getBoundingClientRect();
    const [said, meant] = [box('.k-said'), box('.k-meant')];
    return said.height > 0 && said.bottom <= meant.top + 1;
}"""


def expect_parted(holder, text):
    """By a mark in its text, which is also its name to a screen reader, and by a line."""
    expect(holder).to_contain_text(text)
    assert holder.evaluate(ON_TWO_LINES)


def test_a_call_and_its_meaning_never_run_together(visit):
    page = visit("../de/bieten/deals/di-grian.html#step-2")
    expect_parted(page.get_by_role("button", name="Is guad! Gut sein lassen"), "Is guad! Gut")
    page.locator(".k-bubble").click()
    expect_parted(page.locator(".k-note"), "Is guad! Das heißt „ist gut“. Ich gebe nach.")
    page.locator(".k-project").click()
    choice = page.locator(".k-subtitle li", has_text="Is guad")
    for _ in range(4):
        if not choice.count():
            page.keyboard.press("PageDown")
    expect_parted(choice, "Is guad! Gut sein lassen")


def test_an_entry_and_a_dotted_word_are_heard_on_a_tap(visit):
    page = visit("glossary.html", PHONE, prepare=give_voices)
    expect(page.locator(".entry:not(:has(button))")).to_have_count(0)
    assert heard(page) == []
    page.locator("#term-is-guad").get_by_role("button").tap()
    assert heard(page, "guhrt") == [(GERMAN["name"], "iss guhrt")]
    expect(page.locator("[data-notice=guess]")).to_be_visible()

    page.goto(page.url.replace("glossary", "cards"))
    page.locator("a.term[data-said=Schellen]").first.tap()
    expect_parted(page.get_by_role("note"), "Schellen: It means “bells”.")
    page.get_by_role("note").get_by_role("button").tap()
    assert heard(page, "Schellen") == [(GERMAN["name"], "Schellen")]
    expect(page.get_by_role("note")).to_be_visible()
