"""Just enough of TOML's syntax to tell text in quotation marks from the rest, and to count lines.

tomllib reads the values. But it knows no line numbers, and forgives nothing.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from karteln._core.facts import InputError
from karteln._core.spelling import INVISIBLE, plain
from karteln._records.wrapping import NOT_TOML, SOFT_BREAKS

DEEPEST = 20  # brackets inside each other, or parts of a dotted key
LONGEST_NUMBER = 1000  # digits; Python refuses to print much longer ones

_DOUBLE, _SINGLE = '"“”„‟«»″', "'‘’\u201a\u201b\u2039\u203a"
_QUOTATION = rf"(?<!\w)[{_DOUBLE}]\w[^{_DOUBLE}\n]*+[{_DOUBLE}]"
_TOKEN = re.compile(
    r'''(?P<text>"""(?:[^"\\]|\\.|"(?!""))*+"{3,5}|"(?!"")(?:[^"\\\n]|\\[^\n])*+"(?!\w)'''
    r"""|'''(?:[^']|'(?!''))*+'{3,5}|'(?!'')[^'\n]*+'(?!\w))"""
    # A tablet curls the marks. Between them, a quotation or an apostrophe is still text.
    rf"|(?P<block>[{_DOUBLE}]{{3}}(?:[^\\]|\\.)*?[{_DOUBLE}]{{3}}(?![{_DOUBLE}]))"
    rf"|(?P<endless>(?:[{_DOUBLE}]{{3}}|'{{3}}).*)"
    rf"|(?P<curly>[{_DOUBLE}](?:\\[^\n]|[^{_DOUBLE}\n]|{_QUOTATION})*+[{_DOUBLE}]"
    rf"|[{_SINGLE}](?:[^{_SINGLE}\n]|[{_SINGLE}](?=\w))*+[{_SINGLE}])"
    rf"|(?P<unclosed>[{_DOUBLE}{_SINGLE}][^\n]*)|(?P<comment>#[^\n{SOFT_BREAKS}]*)"
    r"|(?P<open>[\[{])|(?P<close>[\]}])|(?P<comma>[,;])|(?P<dot>\.+)|(?P<equals>=)"
    rf"|(?P<newline>[\n{SOFT_BREAKS}])|(?P<bare>[^{_DOUBLE}{_SINGLE}#\[\]{{}},;.=\n{SOFT_BREAKS}]+)",
    re.DOTALL,
)
_SOFT_BREAK = re.compile(f"(?=[{SOFT_BREAKS}])")
_INNER_MARK = re.compile(r'(\\.)|"')
_INVISIBLE = re.compile(f"[{INVISIBLE}]|`{{3}}")
_SPACE = re.compile(r"\s")
_MINUS = re.compile("[\u2010-\u2015\u2212]")
_BOOLEAN = re.compile(r"\b(?:true|false)\b", re.IGNORECASE)


class Token(NamedTuple):
    kind: str  # a group of _TOKEN or of NOT_TOML, or "soft" for a soft line break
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
    place, line, depth, dots = 0, 1, 0, 0
    kind, key = "newline", ""
    while hit := (
        kind in ("newline", "soft") and not depth and NOT_TOML.match(source, place)
    ) or _TOKEN.match(source, place):
        kind, text, place = str(hit.lastgroup), hit[0], hit.end()
        match kind:
            case "sender":
                text = ""
            case "block" | "curly":
                marks = 3 if kind == "block" else 1
                inside = _INNER_MARK.sub(lambda mark: mark[1] or '\\"', text[marks:-marks])
                kind, text = "text", '"' * marks + inside + '"' * marks
            case "open" | "close":
                depth = depth + 1 if kind == "open" else max(0, depth - 1)
            case "dot":
                dots += 1
            case "newline":
                kind = "soft" if text != "\n" else kind
                text, dots, key = "\n", 0, ""
            case "comma":
                text = "," if depth else " "
            case "bare":
                text = _MINUS.sub("-", _SPACE.sub(" ", _INVISIBLE.sub("", text)))
                text = _BOOLEAN.sub(lambda word: word[0].lower(), text)
                if any(
                    len(word) > LONGEST_NUMBER and word.lstrip("+-")[:1].isdigit() for word in text.split()
                ):
                    raise LineError(InputError("huge-number"), line)
                key = plain(text) or key
        if kind == "text" and key == "moves" and _SOFT_BREAK.search(text):
            # Each soft break starts a line, and stays there so that a comment can go on after it.
            more_marks = "" if text.startswith(text[0] * 3) else text[0] * 2
            text = more_marks + _SOFT_BREAK.sub("\n", text) + more_marks
        if max(depth, dots) > DEEPEST:
            raise LineError(InputError("too-deep"), line)
        yield Token(kind, text, line, depth)
        line += text.count("\n")


def statements(tokens: list[Token]) -> Iterator[list[Token]]:
    """Each key with its value, and each section's heading, without spaces and comments."""
    statement: list[Token] = []
    for token in tokens:
        if token.kind in ("newline", "soft") and not token.depth and statement:
            yield statement
            statement = []
        elif token.kind != "comment" and token.text.strip():
            statement.append(token)
    if statement:
        yield statement
