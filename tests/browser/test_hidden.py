"""Nothing hidden shows: no hand, and no other child's name."""

import pytest
from playwright.sync_api import expect

from tests.browser.answering import act
from tests.course.stages import stages_of
from tools.chromium import find_chromium

DEAL = "bieten/deals/di-grian.html"
STARS = {"format": 1, "stars": [f"cards/{stage.name}" for stage in stages_of("cards")]}


def open_seats(page, within="main"):
    seats = page.locator(f"{within} .k-seat:not(:has(.k-hand [data-card^=back]))")
    seats.first.wait_for()
    return seats.evaluate_all("seats => seats.map((seat) => seat.dataset.seat)")


def test_one_players_eyes_last_through_a_reload_back_the_projector_and_the_other_language(visit):
    page = visit(f"{DEAL}#step-4")
    page.get_by_role("combobox").select_option("Toni’s eyes")
    page.reload()
    assert open_seats(page) == ["1"]
    page.locator("[data-card=H8]").click()
    page.get_by_role("link", name="Read the rule").click()
    page.go_back()
    assert open_seats(page) == ["1"]
    page.locator(".k-project").click()
    page.keyboard.press("Home")
    for _ in range(12):
        assert open_seats(page, ".k-projector") == ["1"]
        page.keyboard.press("PageDown")
    page.keyboard.press("Home")
    page.locator(".k-projector-close").click()
    page.locator(".language-switch").click()
    page.wait_for_url("**/de/**")
    assert open_seats(page) == ["1"]


@pytest.fixture
def remembering(playwright):
    """A browser with the back/forward cache on, as readers have it."""
    with playwright.chromium.launch(
        executable_path=find_chromium(playwright), ignore_default_args=["--disable-back-forward-cache"]
    ) as own:
        yield own.new_context()


def test_clearing_the_stars_takes_the_named_certificate_from_other_tabs_and_from_back(remembering, site_url):
    other, page = remembering.new_page(), remembering.new_page()
    page.goto(f"{site_url}en/index.html")
    page.evaluate("stars => { localStorage['karteln.progress'] = JSON.stringify(stars) }", STARS)
    for tab in (other, page):
        tab.goto(f"{site_url}en/course/cards.html")
        tab.get_by_label("Your name").fill("Walburga")
    page.evaluate("window.wasRemembered = true")
    page.goto(f"{site_url}en/course/index.html")
    act(page, "clear")
    act(page, "clear-yes")
    expect(other.locator(".certificate")).to_have_count(0)
    page.evaluate("history.back()")
    page.wait_for_url("**/cards.html", wait_until="commit")
    page.wait_for_function("window.wasRemembered && !document.querySelector('.certificate')")
    assert "Walburga" not in page.evaluate("document.body.textContent")
