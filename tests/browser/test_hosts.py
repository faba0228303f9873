"""The book on hosts with habits of their own."""

import re

import pytest
from playwright.sync_api import expect

from karteln._wording.catalogue import section
from tests.browser.hosts import Host
from tests.browser.keeping import device
from tests.browser.playing import finish_deal, open_menu
from tests.deals import ROOT

WORDS = section("en", "site")
BOOK = "school/karteln/"
LINKS = "[...document.querySelectorAll('a[href]')].map(link => link.href.split('#')[0])"
STYLED = "document.styleSheets[0]?.cssRules.length > 0"


@pytest.fixture
def host(site):
    with Host(site.parents[1]) as server:
        yield server


@pytest.fixture
def page(browser):
    with device(browser) as tab:
        yield tab


def unknown_paths_get(host, status, page):
    host.quirk = lambda path: None if (host.folder / path[1:]).exists() else (status, page.read_bytes())


@pytest.mark.parametrize("wrong", ["typo", "en/bieten/typo.html", "a/b/c/d/e/f/"])
def test_the_page_for_a_wrong_address_leads_to_the_book(host, site, page, wrong):
    unknown_paths_get(host, 404, site / "404.html")
    page.goto(host.url + BOOK + wrong)
    page.wait_for_function(STYLED)
    assert page.evaluate(LINKS) == [f"{host.url}{BOOK}{language}/index.html" for language in ("en", "de")]
    expect(page.get_by_text(section("de", "site")["not-found.text"])).to_be_visible()


def test_the_top_page_at_a_wrong_address_stays_there_and_shows_a_way_out(host, site, page):
    unknown_paths_get(host, 200, site / "index.html")
    host.headers = {
        "X-Content-Type-Options": "nosniff"
    }  # or the page, sent as its own script, is a syntax error
    page.goto(f"{host.url}{BOOK}en/typo.html", wait_until="networkidle")
    assert page.url == f"{host.url}{BOOK}en/typo.html"
    page.get_by_role("link", name=WORDS["not-found.up"]).click()
    page.wait_for_url(f"{host.url}{BOOK}en/index.html")


def test_links_hold_where_the_host_drops_endings_and_slashes(host, page):
    def shortening(path):
        if (short := re.sub(r"(/index)?\.html$|/$", "", path)) != path:
            return 301, short
        files = (host.folder / f"{path[1:]}{ending}" for ending in (".html", "/index.html"))
        return next(((200, file.read_bytes()) for file in files if file.is_file()), None)

    host.quirk = shortening
    for name in ("en/index.html", "de/bieten/deals/index.html", "en/bieten/rules.html"):
        page.goto(host.url + BOOK + name)
        assert page.evaluate(STYLED)
        links = {link.removeprefix(host.url) for link in page.evaluate(LINKS)} - {
            page.url.removeprefix(host.url)
        }
        assert len(links) > 15
        assert [link for link in links if not (host.folder / link).is_file()] == []
    page.locator(".brand").click()
    page.locator(".k-next").click()
    expect(page.locator(".k-position")).to_contain_text("1 /")


def test_the_pages_work_under_a_strict_policy(host, visit, page):
    host.headers = {"Content-Security-Policy": "default-src 'self'"}
    page.goto(host.url + BOOK)
    page.wait_for_url(f"{host.url}{BOOK}en/index.html")
    for name in ("index", "cards", "own/rules", "course/cards", "glossary", "teachers/print", "offline"):
        page = visit(f"{name}.html", base=host.url + BOOK)
        expect(page.locator("html")).to_contain_class("scripted")
    expect(page.locator(".keep")).to_have_attribute("data-state", "absent")


@pytest.mark.slow
def test_a_game_is_played_and_shared_under_the_policy_that_the_docs_give(host, visit):
    policy = re.search("Content-Security-Policy: (.+)", (ROOT / "docs/hosting.md").read_text("utf-8"))[1]
    host.headers = {"Content-Security-Policy": policy}
    page = visit("bieten/deals/di-grian.html#step-11", base=host.url + BOOK)
    page.locator(".k-exit").click()
    finish_deal(page)
    open_menu(page)
    page.locator("[data-action=share]").click()
    expect(page.locator(".k-qr")).to_be_visible()


def test_a_deal_shows_as_text_if_the_script_does_not_arrive(host, page):
    host.lost = ("/site.js",)
    page.goto(f"{host.url}{BOOK}en/bieten/deals/tie.html")
    expect(page.locator(".karteln-transcript").first).to_be_visible()


def test_a_sandboxed_frame_says_why_it_cannot_keep_the_book(host, page):
    course = f'<iframe sandbox="allow-scripts" src="/{BOOK}en/offline.html"></iframe>'
    host.quirk = {"/course": (200, course.encode())}.get
    page.goto(f"{host.url}course")
    expect(page.frame_locator("iframe").get_by_role("status")).to_have_text(WORDS["keep.framed"])
