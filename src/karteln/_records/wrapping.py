"""Taking a record out of a mail or a chat message. Every line keeps its number."""

import re

from karteln._games.spelling import INVISIBLE

_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\v\f]")
_RARE_LINE_END = re.compile("[\x85\u2028\u2029]")
_BLANK = rf"[\s{INVISIBLE}]"
_RECORD_LINE = re.compile(rf"[\s>{INVISIBLE}]*+(?:[^=#:]++=|\[[\w.\s]++\]{_BLANK}*+(?:#|$))")
_QUOTE_MARKS = re.compile(rf"(?:{_BLANK}*+>)*+")
_FENCE = re.compile(rf"{_BLANK}*+(?:`{{3,}}+|~{{3,}}+)\w*+{_BLANK}*+$")


def unwrapped(text: str) -> str:
    text = _LINE_END.sub("\n", text.rstrip("\0\x1a"))  # old editors mark the end of a file
    if "\n" not in text.rstrip():
        text = _RARE_LINE_END.sub("\n", text)
    lines = text.split("\n")
    first = next((index for index, line in enumerate(lines) if _RECORD_LINE.match(line)), None)
    return text if first is None else "\n".join(_unfenced(_unquoted(lines, first), first))


def _unquoted(lines: list[str], first: int) -> list[str]:
    marks = _QUOTE_MARKS.match(lines[first])
    depth = marks[0].count(">") if marks else 0
    if not depth:
        return lines
    prefix = re.compile(rf"(?:{_BLANK}*+>){{1,{depth}}} ?")
    quoted = {index: line[hit.end() :] for index, line in enumerate(lines) if (hit := prefix.match(line))}
    bare = [quoted.get(index, line) for index, line in enumerate(lines)]
    return _only(bare, range(min(quoted), max(quoted) + 1))


def _unfenced(lines: list[str], first: int) -> list[str]:
    fences = [index for index, line in enumerate(lines) if _FENCE.match(line)]
    if not fences or fences[0] > first:
        return lines
    end = fences[-1] if fences[-1] > first else len(lines)
    return _only(lines, range(fences[0] + 1, end))


def _only(lines: list[str], kept: range) -> list[str]:
    """Greetings round the record go. A line that looks like part of it stays, since nothing is ignored."""
    return [line if index in kept or _RECORD_LINE.match(line) else "" for index, line in enumerate(lines)]
