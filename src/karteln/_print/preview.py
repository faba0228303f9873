"""A small picture of a PDF's first page."""

import struct
import zlib
from collections import Counter
from functools import partial
from math import dist
from typing import NamedTuple

from pypdfium2 import PdfDocument

LONG_SIDE = 260  # pixels
# A page of the book shows twenty previews. A short palette keeps them small.
MOST_COLOURS = 32
_OVERSAMPLING = 3  # pdfium draws no line thinner than a dot, which would turn small line art black
_ROUNDED = bytes(round(total / _OVERSAMPLING**2 / 17) * 17 for total in range(255 * _OVERSAMPLING**2 + 1))
_LEAST_DIFFERENCE = 30

Colour = tuple[int, int, int]


class Preview(NamedTuple):
    png: bytes
    width: int
    height: int
    pages: int


def preview(pdf: bytes) -> Preview:
    with PdfDocument(pdf) as document:
        page = document[0]
        scale = _OVERSAMPLING * LONG_SIDE / max(page.get_size())
        bitmap = page.render(scale=scale, rev_byteorder=True, prefer_bgrx=True)
        width, height = bitmap.width // _OVERSAMPLING, bitmap.height // _OVERSAMPLING
        levels = bytes(bitmap.buffer)
        channels = (_averaged(levels[channel::4], bitmap.width, width, height) for channel in range(3))
        return Preview(_png(list(zip(*channels, strict=True)), width), width, height, len(document))


def _averaged(levels: bytes, stride: int, width: int, height: int) -> bytes:
    """One colour channel, with each square of dots made into one."""
    size, sums = _OVERSAMPLING, list[int]()
    for top in range(0, height * size, size):
        starts = ((top + down) * stride + across for down in range(size) for across in range(size))
        sums += map(sum, zip(*(levels[start : start + width * size : size] for start in starts), strict=True))
    return bytes(map(_ROUNDED.__getitem__, sums))


def _png(pixels: list[Colour], width: int) -> bytes:
    colours = [colour for colour, _ in Counter(pixels).most_common()]
    palette: list[Colour] = []
    for colour in colours:
        if len(palette) < MOST_COLOURS and all(dist(colour, kept) > _LEAST_DIFFERENCE for kept in palette):
            palette.append(colour)
    nearest = {colour: palette.index(min(palette, key=partial(dist, colour))) for colour in colours}
    indexed = bytes(map(nearest.__getitem__, pixels))
    rows = [b"\0" + indexed[start : start + width] for start in range(0, len(indexed), width)]
    chunks = [
        b"IHDR" + struct.pack(">2I5B", width, len(rows), 8, 3, 0, 0, 0),
        b"PLTE" + b"".join(map(bytes, palette)),
        b"IDAT" + zlib.compress(b"".join(rows), 9),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
