"""The privacy page against the front end's source. tests/full checks it against what browsers store."""

import re

from tests.deals import ROOT
from tests.site.privacy import listed_names, name_of

SCRIPTS = {path: path.read_text("utf-8") for path in ROOT.glob("src/front/**/*.[jt]s*")}
STORING = re.compile(r"(?:Storage\.setItem|(?<![.\w])write|sharedBetweenTabs)\(([A-Z_]+\b|[\"`][^\"`]+)")


def key_named(argument, script):
    if not argument[0].isupper():
        return argument[1:]
    own = re.search(rf'const {argument} = "(.+)"', script)
    return (own or re.search(rf'export const {argument} = "(.+)"', "".join(SCRIPTS.values())))[1]


def test_the_page_lists_every_key_and_cache(language):
    scripts = SCRIPTS.values()
    keys = [key_named(argument, script) for script in scripts for argument in STORING.findall(script)]
    caches = [name for script in scripts for name in re.findall(r"const cacheName = .*?`(.+)`", script)]
    assert set(map(name_of, keys + caches)) == listed_names(language)


def test_nothing_is_stored_or_sent_in_another_way():
    other_ways = r"\.cookie|cookieStore|indexedDB|getDirectory|sendBeacon|WebSocket|Storage(\[|\.\w+ =)"
    templates = {path: path.read_text("utf-8") for path in ROOT.glob("src/karteln/_site/theme/*.html")}
    assert [path.name for path, text in (SCRIPTS | templates).items() if re.search(other_ways, text)] == []
    assert {path.parent.name for path, text in SCRIPTS.items() if "caches." in text} == {"offline", "worker"}


def test_every_footer_leads_to_the_page(site, language):
    for page in (site / language).rglob("*.html"):
        footer = page.read_text("utf-8").partition("<footer")[2].partition("</footer>")[0]
        targets = {(page.parent / link).resolve() for link in re.findall(r'href="([^"]+)"', footer)}
        assert site / language / "privacy.html" in targets, page
