"""What a page puts on paper."""

import pypdfium2

WIDE_MARGINS = dict.fromkeys(("top", "right", "bottom", "left"), "25mm")
PAPERS = [
    {"format": "A4"},
    {"format": "A4", "landscape": True, "margin": WIDE_MARGINS},
    {"format": "Letter", "margin": WIDE_MARGINS},
    {"format": "Letter", "landscape": True},
]


def printed(page, **paper):
    """The text of each sheet, in one line."""
    sheets = pypdfium2.PdfDocument(page.pdf(**paper))
    return [" ".join(sheet.get_textpage().get_text_range().split()) for sheet in sheets]
