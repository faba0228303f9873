"""A title, greeting or signature round a record is skipped, unless it could be part of the deal."""

import re
from collections.abc import Collection, Iterable

from karteln._core.facts import InputError
from karteln._core.spelling import plain
from karteln._records.move_lines import could_be_a_move
from karteln._records.record import Record
from karteln._records.tokens import LineError, Token

_LABEL = re.compile(r"\W*+([\w-]++)\s*+(:?)")
_ASSIGNED = re.compile(r"(?<![\w-])([\w-]++)[^\w=-]*+=")
_WORD_AND_VALUE = re.compile(r'\W*+[\w-]++[\s:]++(?:\d{1,4}|true|false|".*"|\[.*\])\s*+', re.IGNORECASE)


def check_asides(
    record: Record, above: Iterable[Token], below: Iterable[Token], keys: Collection[str]
) -> None:
    """`keys` are spelt plainly. A title may be "Game night" or "Di Grian", so more is let pass above."""
    for is_below, asides in ((False, above), (True, below)):
        for aside in asides:
            text = aside.text.strip()
            label = _LABEL.match(text)
            if (
                any(plain(key) in keys for key in _ASSIGNED.findall(text))
                or (label and plain(label[1]) in keys and (label[2] or is_below))
                or (is_below and _WORD_AND_VALUE.fullmatch(text))
                or could_be_a_move(record, text, needs_name=not is_below)
            ):
                raise LineError(InputError("syntax.outside", line=text), aside.line)
