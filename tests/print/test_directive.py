"""The directive, in a book of two pages."""

from io import StringIO

import pytest
from sphinx.application import Sphinx

from karteln._core.cards import PACK_36
from karteln._print.pack import large_cards
from karteln._print.sheet import Sheet
from karteln._site.sphinx import sheets
from tests.print.reading import pages

CONFIG = """
from karteln._site.sphinx.sheets import register

def setup(app):
    register(app)
"""


class Book:
    def __init__(self, folder, monkeypatch):
        self.folder, self.printed = folder, folder / "out" / "print"
        self.title, self.made = "<b>Tom & Resi</b>", []
        (folder / "conf.py").write_text(CONFIG)
        (folder / "index.rst").write_text("Book\n====\n\n.. toctree::\n\n   part/page\n")
        (folder / "part").mkdir()
        monkeypatch.setattr(sheets, "all_sheets", lambda: {"one": self._sheet, "other": self._sheet})
        typeset = sheets.typeset
        monkeypatch.setattr(sheets, "typeset", lambda *given: self.made.append(given) or typeset(*given))

    def _sheet(self, _edition):
        return Sheet(self.title, [large_cards("en", PACK_36[:3])])

    def build(self, page):
        (self.folder / "part" / "page.rst").write_text(f"Page\n====\n\n{page}\n")
        warnings = StringIO()
        places = self.folder, self.folder, self.folder / "out", self.folder / "trees"
        Sphinx(*places, "html", status=None, warning=warnings).build()
        return (self.folder / "out" / "part" / "page.html").read_text("utf-8"), warnings.getvalue()


@pytest.fixture
def book(tmp_path, monkeypatch):
    return Book(tmp_path, monkeypatch)


def test_a_named_sheet_is_linked_with_its_preview_and_length(book):
    html, _ = book.build(".. sheet:: one\n\n   Print it *twice*.")
    assert sorted(path.name for path in book.printed.iterdir()) == ["one.pdf", "one.png"]
    assert len(pages((book.printed / "one.pdf").read_bytes())) == 2
    for part in (
        'href="../print/one.pdf"',
        'src="../print/one.png"',
        'loading="lazy"',
        "2 pages",
        "<em>twice",
    ):
        assert part in html
    assert "&lt;b&gt;Tom &amp; Resi" in html


def test_a_sheet_is_set_again_only_when_it_has_changed(book):
    book.build(".. sheet:: one")
    html, _ = book.build("Edited.\n\n.. sheet:: one")
    assert "Edited." in html
    assert len(book.made) == 1
    book.title = "New"
    book.build("Edited again.\n\n.. sheet:: one")
    assert len(book.made) == 2


def test_a_sheet_that_no_page_names_any_more_is_taken_away(book):
    book.build(".. sheet:: one")
    book.build(".. sheet:: other")
    assert [path.name for path in book.printed.glob("*.pdf")] == ["other.pdf"]


def test_an_unknown_sheet_is_an_error_that_lists_the_known_ones(book):
    _, warnings = book.build(".. sheet:: third")
    assert "There is no sheet 'third'. Choose from: one, other." in warnings
