"""Why a text is not TOML, in terms of what people type. tomllib's own words are English and technical."""

import re

from karteln._core.facts import InputError
from karteln._records.tokens import LineError, Token, statements

_LINE = re.compile(r"\(at line (\d+), column \d+\)$")
# By the start of tomllib's message. One that is not here gets the general advice.
_CAUSES = {
    "twice": ("Cannot ", "Duplicate "),
    "backslash": ("Unescaped ", "Invalid hex", "Escaped character"),
    "control": ("Illegal character", "Found invalid character"),
    "value": ("Invalid value", "Invalid date"),
    "after-value": ("Expected newline",),
    "comma": ("Unclosed ",),
    "heading": ("Expected ']",),
}


def syntax_error(message: str, tokens: list[Token]) -> LineError:
    last = [*statements(tokens)][-1:]
    place = _LINE.search(message)
    line = int(place[1]) if place else tokens[-1].line
    cause = next((cause for cause, starts in _CAUSES.items() if message.startswith(starts)), "line")
    kinds = {token.kind for token in tokens if token.line == line}
    if "endless" in kinds:
        cause = "open-block"
    elif "unclosed" in kinds and cause != "value":
        cause = "open-quote"
    elif tokens[-1].depth and cause in ("comma", "value") and last[0][0].line <= line:
        cause, line = "open-bracket", last[0][0].line
    shown = "".join(token.text for token in tokens).split("\n")[line - 1].strip()
    return LineError(InputError(f"syntax.{cause}", line=shown), line)
