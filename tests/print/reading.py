"""Reading a PDF back, as a printer would."""

from functools import cache

from pypdfium2 import PdfDocument, raw

from karteln._api.files import load_record
from karteln._print.sheet import Edition, Sheet
from karteln._print.typesetting import typeset
from karteln._teaching.registry import all_sheets
from tests.deals import ROOT

MM = 72 / 25.4  # in points


def sheet_named(name, language):
    return all_sheets()[name](Edition(language, lambda deal: load_record(ROOT / "book" / f"{deal}.toml")))


@cache
def printed(name, language):
    return typeset(sheet_named(name, language), language)


def pages(pdf):
    return list(PdfDocument(pdf))


def pages_of(parts, language):
    return pages(typeset(Sheet("Test", parts), language))


def text_of(page):
    return " ".join(page.get_textpage().get_text_bounded().split())


def type_sizes(page):
    """In points, as printed."""
    texts = page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT], max_depth=1)
    return [text.get_font_size() * abs(text.get_matrix().a) for text in texts]


def card_boxes(page):
    """Each card's left, top and width in millimetres, as printed."""
    pictures = page.get_objects(filter=[raw.FPDF_PAGEOBJ_FORM], max_depth=1)
    return [
        (left / MM, (page.get_height() - top) / MM, (right - left) / MM)
        for left, bottom, right, top in (picture.get_bounds() for picture in pictures)
        if 1.7 < (top - bottom) / (right - left) < 1.9
    ]


class Scan:
    """A page in shades of grey, addressed in millimetres."""

    def __init__(self, page, dots=2):
        # A hair less, or pdfium rounds the page up by a dot and stretches it.
        bitmap = page.render(scale=dots / MM * 0.99999, grayscale=True)
        self.dots, self.width, self.height = dots, *(round(side / MM) for side in page.get_size())
        levels = bytes(bitmap.buffer)
        self.rows = [levels[start : start + bitmap.width] for start in range(0, len(levels), bitmap.stride)]

    def area(self, left, top, width, height):
        x, y, across, down = (round(length * self.dots) for length in (left, top, width, height))
        return b"".join(row[x : x + across] for row in self.rows[y : y + down])

    def copied(self, *area):
        """As a photocopier that knows only black (1) and white (0) would see it."""
        return self.area(*area).translate(bytes(level < 128 for level in range(256)))


def difference(one, other):
    """The share of dots in which two copied areas differ."""
    return (int.from_bytes(one) ^ int.from_bytes(other)).bit_count() / len(one)
