"""Running text for paper. The book's pages are turned into these blocks, so a text is written only once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Style = Literal["", "strong", "emphasis"]
Kind = Literal[
    "paragraph",
    "heading",
    "quote",
    "bullets",
    "steps",
    "definitions",
    "table",
    "cards",
    "handouts",
    "ticket",
    "homework",
]


@dataclass(frozen=True)
class Span:
    text: str
    style: Style = ""


@dataclass(frozen=True)
class Block:
    kind: Kind
    spans: Sequence[Span] = ()
    blocks: Sequence["Block"] = ()
    rows: Sequence[Sequence[Sequence["Block"]]] = ()  # of a table or a list: rows, cells, and their blocks
    cards: Sequence[str] = ()
    level: int = 0
