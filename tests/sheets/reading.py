"""Reading a PDF back, as a printer would."""

from pypdfium2 import PdfDocument


def pages(pdf):
    return list(PdfDocument(pdf))
