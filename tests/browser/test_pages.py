import re

import pytest
from playwright.sync_api import expect

from karteln._records.terms import terms
from karteln._wording.glossary import meaning
from karteln._wording.speaker import Speaker
from tests.browser.screens import DESKTOP, PHONE


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_front_page_leads_with_play_and_keeps_a_deal_and_the_ways_in_for_adults(visit, screen, language):
    page = visit("index.html", screen)
    for part in (".way-in-scene", ".mounted > :first-child .way-in-play"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator(".k-next")).to_be_visible()
    doors = page.locator(".doors a").all()
    assert [door.get_attribute("href") for door in doors] == [
        "#chapters",
        "#pub",
        "teachers/index.html",
        "own/index.html",
    ]
    assert min(door.bounding_box()[side] for door in doors for side in ("width", "height")) >= 44


def test_a_term_shows_its_meaning_on_a_tap_or_with_the_focus(visit, language):
    page = visit("cards.html", PHONE)
    note, speaker = page.get_by_role("note"), Speaker(language)
    page.locator("a.term[data-said=Schellen]").first.tap()
    expect(note).to_contain_text(meaning(terms()["schellen"], speaker))
    expect(note).to_be_in_viewport(ratio=1)
    page.locator("h1").tap()
    expect(note).to_be_hidden()
    page.locator("a.term[data-said=Eichel]").first.focus()
    expect(note).to_contain_text(meaning(terms()["eichel"], speaker))
    page.keyboard.press("Escape")
    expect(note).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(rf"/{language}/glossary\.html#term-eichel$"))


def search(page, query):
    """The addresses found, best first."""
    page.get_by_role("searchbox").last.fill(query)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    return page.locator("ul.search a").evaluate_all("links => links.map(link => link.getAttribute('href'))")


def test_search_leads_to_the_glossary_entry_however_it_is_spelt(visit, language):
    page = visit("bieten/tips.html")
    found = {
        query: search(page, query) for query in ("Grün", "gruen", "GRUN", "Grian", "Di Grian", "guad", "Laub")
    }
    assert found["Grün"] == found["gruen"] == found["GRUN"]
    assert any(address.startswith("bieten/") for address in found["gruen"])
    entries = [addresses[0].removeprefix("glossary.html#term-") for addresses in found.values()]
    assert entries == ["gruen", "gruen", "gruen", "di-grian", "di-grian", "guad", "gruen"]


def test_search_finds_a_misheard_call(visit, language):
    page = visit("search.html")
    meant = {
        "Bettl": "beddl",
        "zelba": "selber",
        "weida": "weiter",
        "viter": "weiter",
        "i spui": "ich-spiele",
        "shaung": "schaugn",
        "contra": "kontra",
        "die Grünen": "di-grian",
        "schaun ma": "schaugn",
        "ogschaut": "angschaut",
    }
    assert {heard: search(page, heard)[0].removeprefix("glossary.html#term-") for heard in meant} == meant
    assert "glossary.html#term-doppeln" in search(page, "doppelt")
    assert "glossary.html#term-bettel" in search(page, "Bettl")


def test_search_finds_parts_of_words_and_says_when_it_finds_nothing(visit, say):
    page = visit("search.html")
    assert "unteransetzen/index.html" in search(page, "ansetzen")
    expect(page.locator("mark", has_text="Unteransetzen").first).to_be_visible()
    for query in ("<b>xyzzy</b>", "(*"):
        assert search(page, query) == []
        expect(page.get_by_role("status")).to_have_text(say("site.found.none", query=query))
    expect(page.get_by_role("link", name=say("site.search-glossary"))).to_be_in_viewport()


def test_a_call_in_the_glossary_opens_the_step_where_it_is_said(visit, language):
    page = visit("glossary.html", PHONE)
    page.locator("#term-selber .heard").click()
    page.locator(".k-bubble").wait_for()
    expect(page.locator(".k-bubble")).to_have_text("Selber!")
    expect(page.locator(".k-bubble")).to_be_in_viewport()


def test_the_contents_open_on_a_phone_from_a_masthead_of_one_line(visit, say):
    page = visit("cards.html", PHONE)
    page.evaluate("document.fonts.ready")
    assert page.locator(".masthead").bounding_box()["height"] < 2 * 44
    page.locator(".menu summary").tap()
    expect(page.get_by_role("searchbox")).to_be_in_viewport(ratio=1)
    page.get_by_role("navigation", name=say("site.contents")).get_by_role("link", name="Wallachen").tap()
    expect(page.locator("h1")).to_contain_text("Wallachen")
