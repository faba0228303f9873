"""What mail and messengers put round a record. Every line keeps its number."""

import re

from karteln._core.spelling import CURLY_QUOTES, INVISIBLE

SOFT_BREAKS = "\x85\u2028\u2029"  # what Shift+Enter leaves; a record that Karteln wrote has them escaped

_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\v\f]")
_BLANK = rf"(?:[^\S\n{SOFT_BREAKS}]|[{INVISIBLE},;])"
_END = rf"{_BLANK}*+(?:[#\n{SOFT_BREAKS}]|\Z)"
_KEY = rf"""(?:[\w.\-\u2010-\u2015{CURLY_QUOTES}]|{_BLANK}|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')++"""
_STATEMENT = rf"(?:{_KEY}=|{_BLANK}*+\[++{_KEY}\]++{_END})"
_QUOTED_STATEMENT = re.compile(rf"((?:{_BLANK}*+>)*+){_STATEMENT}")

# At the start of a line: the sender or fence before a key or a heading, or else a line with neither.
NOT_TOML = re.compile(
    rf"(?!{_STATEMENT}|{_END})"
    rf"(?:(?P<sender>[^#=\n{SOFT_BREAKS}]{{0,200}}?[:`])(?={_STATEMENT})|(?P<aside>[^\n{SOFT_BREAKS}]+))"
)


def unquoted(text: str) -> str:
    """With plain line ends, and without as many > as stand before the record's first key."""
    text = _LINE_END.sub("\n", text.rstrip("\0\x1a"))  # old editors mark the end of a file
    lines = text.split("\n") if "\n" in text.rstrip() else re.split(f"[\n{SOFT_BREAKS}]", text)
    depth = next((hit[1].count(">") for line in lines if (hit := _QUOTED_STATEMENT.match(line))), 0)
    marks = re.compile(rf"^(?:{_BLANK}*+>){{1,{depth}}} ?" if depth else "^")
    return "\n".join(marks.sub("", line) for line in lines)
