import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import DESKTOP, PHONE


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_front_page_has_a_deal_on_its_first_screen(visit, screen):
    page = visit("../", screen)
    for part in (".k-table", ".k-next", ".k-narration"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_every_page_loads_cleanly_and_fits_a_phone(visit, site, site_url):
    page = visit("index.html", PHONE)
    for path in sorted((site / "en").rglob("*.html")):
        page.goto(site_url + path.relative_to(site).as_posix())
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path


def test_a_term_shows_its_meaning_on_a_tap(visit):
    page = visit("cards.html", PHONE)
    page.locator("a.term", has_text="Schellen").tap()
    expect(page.get_by_role("note")).to_contain_text("Bells, one of the four suits")
    expect(page.get_by_role("note")).to_be_in_viewport(ratio=1)
    page.locator("h1").tap()
    expect(page.get_by_role("note")).to_be_hidden()


def test_a_term_shows_its_meaning_with_the_focus_and_enter_opens_the_glossary(visit):
    page = visit("cards.html")
    page.locator("a.term", has_text="Eichel").focus()
    expect(page.get_by_role("note")).to_contain_text("Acorns")
    page.keyboard.press("Escape")
    expect(page.get_by_role("note")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(r"glossary\.html#term-eichel$"))


@pytest.mark.parametrize(("query", "term"), [("Di Grian", "di-grian"), ("guad", "guad"), ("gruen", "gruen")])
def test_search_leads_to_the_glossary_entry(visit, query, term):
    page = visit("bieten/tips.html")
    page.get_by_role("searchbox").fill(query)
    page.keyboard.press("Enter")
    expect(page.locator("ul.search a").first).to_have_attribute("href", f"glossary.html#term-{term}")


def test_a_call_in_the_glossary_opens_the_step_where_it_is_said(visit):
    page = visit("glossary.html", PHONE)
    page.locator("#term-selber .heard").click()
    expect(page.locator(".k-bubble")).to_have_text("Selber!")
    expect(page.locator(".k-bubble")).to_be_in_viewport()


def test_the_contents_open_on_a_phone(visit):
    page = visit("cards.html", PHONE)
    page.locator(".menu summary").tap()
    page.get_by_role("navigation", name="Contents").get_by_role("link", name="Wallachen").tap()
    expect(page.locator("h1")).to_contain_text("Wallachen")
