"""The text of a record: its values, and the line on which each of them stands."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby, pairwise, takewhile

from karteln._core.facts import InputError
from karteln._core.spelling import plain
from karteln._records.fields import TomlTable, check_size
from karteln._records.syntax import syntax_error
from karteln._records.tokens import LineError, Token, statements, tidy_tokens
from karteln._records.wrapping import unquoted

_BREAK = re.compile(r"(?P<joined>\\[ \t]*\n[ \t\n]*)|(?P<new>\n|\\n|\\u000[Aa]|\\U0000000[Aa])|\\.")
_LITERAL_BREAK = re.compile(r"(?P<new>\n)")
_FENCE = re.compile("```|~~~")


class Source:
    def __init__(self, text: str) -> None:
        check_size(len(text))
        try:
            check_size(len(text.encode()))
        except UnicodeEncodeError:
            raise InputError("not-text") from None
        tokens = list(tidy_tokens(unquoted(text)))
        _check_start_of_moves(tokens)
        self.above, self.below = _asides(tokens)
        skipped = {*self.above, *self.below}
        self._tokens = [token for token in tokens if token not in skipped]
        try:
            self.table: TomlTable = tomllib.loads("".join(token.text for token in self._tokens))
        except tomllib.TOMLDecodeError as error:
            raise syntax_error(str(error), self._tokens) from None

    @contextmanager
    def locating(self, *section: str) -> Iterator[None]:
        """Give an error its line, by its facts: `key` within this section, and `seat` within that list."""
        try:
            yield
        except LineError:
            raise
        except InputError as error:
            value = self._value_at([*section, str(error.facts.get("key", ""))])
            if not value:
                raise
            entries = [token for token in value if token.kind in ("text", "bare")]
            seat = error.facts.get("seat")
            token = entries[seat] if isinstance(seat, int) and seat < len(entries) else value[0]
            raise LineError(error, token.line) from None

    def line_numbers(self, key: str) -> Iterator[int]:
        """For each line of the text under this key, its line in the file. Escapes can split and join them."""
        for token in self._value_at([key]):
            line = token.line
            text = token.text
            if text[3:4] == "\n":  # TOML drops a line break after the opening marks
                text, line = text[:3] + text[4:], line + 1
            yield line
            for hit in (_BREAK if text[0] == '"' else _LITERAL_BREAK).finditer(text):
                line += hit[0].count("\n")
                if hit.lastgroup == "new":
                    yield line

    def _value_at(self, path: list[str]) -> list[Token]:
        """Or else the nearest thing to it: its section's heading, or the braces in which it stands."""
        wanted = [plain(key) for key in path if key]
        nearest: list[Token] = []
        shared_most = 0
        for keys, value in self._values():
            shared = len([*takewhile(lambda pair: pair[0] == pair[1], zip(keys, wanted, strict=False))])
            if shared > shared_most or keys == wanted:
                nearest, shared_most = value, shared
        return nearest

    def _values(self) -> Iterator[tuple[list[str], list[Token]]]:
        section: list[str] = []
        for statement in statements(self._tokens):
            head = list(takewhile(lambda token: token.kind != "equals", statement))
            keys = [_key(token) for token in head if token.kind in ("text", "bare")]
            if statement[0].kind == "open":
                section = keys
                yield section, statement[:1]
            else:
                yield section + keys, statement[len(head) + 1 :]


def _check_start_of_moves(tokens: list[Token]) -> None:
    """Two quotation marks are an empty text to TOML, which would blame the first move."""
    for statement, following in pairwise(statements(tokens)):
        is_empty = plain(statement[0].text) == "moves" and statement[-1].text == '""'
        if is_empty and following[0].kind == "aside" and ":" in following[0].text:
            raise LineError(InputError("syntax.two-marks", line='moves = ""'), statement[0].line)


def _asides(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """The lines of prose above the record, and the later ones that are no plain mistake.

    Those stand below it, by a fence, or after a soft break, with which a comment may go on.
    """
    after_soft_break = {token for before, token in pairwise(tokens) if before.kind == "soft"}
    starts = [statement[0] for statement in statements(tokens)]
    runs = [list(run) for _, run in groupby(starts, lambda token: token.kind == "aside")]
    above = runs.pop(0) if len(runs) > 1 and runs[0][0].kind == "aside" else []
    below = []
    for run in runs[1::2]:
        is_apart = run is runs[-1] or any(_FENCE.search(token.text) for token in run)
        below += [token for token in run if is_apart or token in after_soft_break]
    return above, below


def _key(token: Token) -> str:
    return plain(tomllib.loads(f"key = {token.text}")["key"] if token.kind == "text" else token.text)
