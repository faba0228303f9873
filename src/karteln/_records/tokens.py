"""Just enough of TOML's syntax to tell text in quotation marks from the rest, and to count lines.

tomllib reads the values. But it knows no line numbers, and forgives nothing.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from karteln._games.facts import InputError
from karteln._games.spelling import INVISIBLE

DEEPEST = 20  # brackets inside each other, or parts of a dotted key
LONGEST_NUMBER = 1000  # digits; Python refuses to print much longer ones

_TOKEN = re.compile(
    r'''(?P<text>"""(?:[^"\\]|\\.|"(?!""))*+"{3,5}|"(?!"")(?:[^"\\\n]|\\[^\n])*+"'''
    r"""|'''(?:[^']|'(?!''))*+'{3,5}|'(?!'')[^'\n]*+')"""
    r"""|(?P<unclosed>(?:"{3}|'{3}).*|["'][^\n]*)"""
    r"|(?P<comment>#[^\n]*)|(?P<open>[\[{])|(?P<close>[\]}])|(?P<comma>[,;])|(?P<dot>\.+)|(?P<equals>=)"
    r"""|(?P<newline>\n)|(?P<bare>[^"'#\[\]{},;.=\n]+)""",
    re.DOTALL,
)
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_SPACE = re.compile(r"\s")
_MINUS = re.compile("[\u2010-\u2015\u2212]")
_BOOLEAN = re.compile(r"\b(?:true|false)\b", re.IGNORECASE)


class Token(NamedTuple):
    kind: str  # a group of _TOKEN
    text: str
    line: int
    depth: int  # how many brackets are open after it


class LineError(InputError):
    """Bad input, with the line on which it stands."""

    def __init__(self, cause: InputError, line_number: int) -> None:
        super().__init__(cause.key, **cause.facts)
        self.line_number = line_number


def tidy_tokens(source: str) -> Iterator[Token]:
    """With slips outside the quotation marks put right. What is inside them stays as it is."""
    line, depth, dots = 1, 0, 0
    for hit in _TOKEN.finditer(source):
        kind, text = str(hit.lastgroup), hit[0]
        match kind:
            case "open" | "close":
                depth = depth + 1 if kind == "open" else max(0, depth - 1)
            case "dot" | "newline":
                dots = dots + 1 if kind == "dot" else 0
            case "comma":
                text = "," if depth else " "
            case "bare":
                text = _MINUS.sub("-", _SPACE.sub(" ", _INVISIBLE.sub("", text)))
                text = _BOOLEAN.sub(lambda word: word[0].lower(), text)
                if any(
                    len(word) > LONGEST_NUMBER and word.lstrip("+-")[:1].isdigit() for word in text.split()
                ):
                    raise LineError(InputError("huge-number"), line)
        if max(depth, dots) > DEEPEST:
            raise LineError(InputError("too-deep"), line)
        yield Token(kind, text, line, depth)
        line += text.count("\n")


def statements(tokens: list[Token]) -> Iterator[list[Token]]:
    """Each key with its value, and each section's heading, without spaces and comments."""
    statement: list[Token] = []
    for token in tokens:
        if token.kind == "newline" and not token.depth and statement:
            yield statement
            statement = []
        elif token.kind != "comment" and token.text.strip():
            statement.append(token)
    if statement:
        yield statement
