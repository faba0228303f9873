"""Why a text is not TOML, in terms of what people type. tomllib's own words are English and technical."""

import re

from karteln._games.facts import InputError
from karteln._games.spelling import CURLY_QUOTES
from karteln._records.tokens import LineError, Token, statements

_LINE = re.compile(r"\(at line (\d+), column \d+\)$")
_CURLY = re.compile(f"[{CURLY_QUOTES}]")
_CURLY_MARK = re.compile(f"(?<!\\w)[{CURLY_QUOTES}]|[{CURLY_QUOTES}](?!\\w)")  # not an apostrophe
_CURLY_END = re.compile(f'^ *["{CURLY_QUOTES}]{{3}} *$', re.MULTILINE)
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
    on_line = [token for token in tokens if token.line == line]
    unclosed = next((token.text for token in on_line if token.kind == "unclosed"), "")
    is_record_line = any(token.kind == "equals" or token.depth for token in on_line)
    if unclosed.startswith(('"""', "'''")):
        end = _CURLY_END.search(unclosed, 3)
        line += unclosed.count("\n", 0, end.start()) if end else 0
        cause = "curly-quotes" if end else "open-block"
    elif is_record_line and any(token.kind == "bare" and _CURLY_MARK.search(token.text) for token in on_line):
        cause = "curly-quotes"
    elif is_record_line and unclosed and cause != "value":
        cause = "curly-quotes" if _CURLY.search(unclosed) else "open-quote"
    elif tokens[-1].depth and cause in ("comma", "value") and last[0][0].line <= line:
        cause, line = "open-bracket", last[0][0].line
    shown = "".join(token.text for token in tokens).split("\n")[line - 1].strip()
    return LineError(InputError(f"syntax.{cause}", line=shown), line)
