"""The search page, and its index: the plain text of every section.

Sphinx's own search takes Grün and gruen for two words, and fetches every page that it lists.
"""

import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from karteln._records.terms import terms
from karteln._site.sphinx.apps import script_json
from karteln._wording.catalogue import section
from karteln._wording.glossary import syllables
from karteln._wording.speaker import Speaker

_MAIN = re.compile(r"<main\b.*</main>", re.DOTALL)
_NOT_TEXT = re.compile(
    r"<(script|svg|style)\b.*?</\1>|<!--.*?-->"
    r'|<a class="headerlink".*?</a>|<div class="toctree-wrapper.*?</div>',
    re.DOTALL,
)
_HEADING = re.compile(
    r'<section[^>]* id="([^"]+)"[^>]*>\s*(?:<span id="[^"]+"></span>)*<h\d>(.*?)</h\d>', re.DOTALL
)
_INLINE_TAG = re.compile(r"</?(?:a|b|i|em|strong|code|span|q)\b[^>]*>")
_END_OF_CELL = re.compile(r"</(?:dd|td|th)>")
_TAG = re.compile(r"<[^>]*>")


def register(app: Sphinx) -> None:
    app.connect("builder-inited", _switch_off_sphinx_search)
    app.connect("html-collect-pages", _search_page)
    app.connect("build-finished", _write_index)


def _switch_off_sphinx_search(app: Sphinx) -> None:
    if isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False


def _search_page(app: Sphinx) -> Iterator[tuple[str, dict[str, str], str]]:
    yield "search", {"search_words": script_json(section(app.config.language, "site.found"))}, "search.html"


def _write_index(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.name != "html":
        return
    outside_the_contents = [
        (page, "") for page, facts in sorted(app.env.metadata.items()) if "orphan" in facts
    ]
    index = [
        {
            "address": f"{page}.html",
            "chapter": app.env.titles[chapter].astext() if chapter else "",
            "sections": found,
        }
        for page, chapter in (*_pages(app, app.config.root_doc), *outside_the_contents)
        if (found := _sections(Path(app.outdir, f"{page}.html").read_text(encoding="utf-8")))
    ]
    # A script and not JSON, because a page that was opened from a file can fetch nothing.
    spellings = _spellings(Speaker(app.config.language))
    script = f"var searchIndex = {script_json(index)}, searchSpellings = {script_json(spellings)};"
    Path(app.outdir, "searchindex.js").write_text(script, encoding="utf-8")


def _spellings(speaker: Speaker) -> dict[str, list[str]]:
    """By a glossary entry's anchor: its names, and last its sound."""
    return {
        f"term-{term.key}": [*dict.fromkeys(term.names), syllables(term, speaker) or term.said]
        for term in terms().values()
    }


def _pages(app: Sphinx, page: str, chapter: str = "") -> Iterator[tuple[str, str]]:
    """In the order of the contents, each with the chapter that it lies in."""
    yield page, chapter
    for child in app.env.toctree_includes.get(page, ()):
        yield from _pages(app, child, chapter or ("" if page == app.config.root_doc else page))


def _sections(page: str) -> list[tuple[str, str, str]]:
    """Anchor, heading and text."""
    _, *parts = _HEADING.split(_NOT_TEXT.sub("", "".join(_MAIN.findall(page))))
    return list(zip(parts[::3], map(_plain, parts[1::3]), map(_plain, parts[2::3]), strict=True))


def _plain(html: str) -> str:
    """A mark stands in for the layout that parts a word from its meaning."""
    html = _END_OF_CELL.sub(" ·", _INLINE_TAG.sub("", html).replace("</dt>", ":"))
    return " ".join(unescape(_TAG.sub(" ", html)).split()).removesuffix(" ·")
