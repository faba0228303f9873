"""Takes comments and docstrings out of Python source that a browser must download.

It reads tokens and not a syntax tree, since Pyodide's Python is newer than the one that builds the book.
"""

import re
from collections.abc import Iterator
from io import StringIO
from itertools import accumulate, groupby
from tokenize import COMMENT, DEDENT, INDENT, NEWLINE, NL, STRING, TokenInfo, generate_tokens

_NOTICE = re.compile(r"copyright|licen[cs]e|\(c\)", re.IGNORECASE)


def slimmed(source: str) -> str:
    """The same program on the same lines. A comment or docstring with a licence notice stays."""
    line_starts = [0, 0, *accumulate(map(len, StringIO(source)))]
    tokens = list(generate_tokens(StringIO(source).readline))
    kept, position = [], 0
    for token in sorted([*_comments(tokens), *_docstrings(tokens)], key=lambda token: token.start):
        before = source[position : line_starts[token.start[0]] + token.start[1]]
        # An empty docstring stays, since it may be all that a block holds.
        kept += [before.rstrip(" ")] if token.type == COMMENT else [before, _emptied(token.string)]
        position = line_starts[token.end[0]] + token.end[1]
    return "".join([*kept, source[position:]])


def _emptied(docstring: str) -> str:
    return '"""' + "\n" * docstring.count("\n") + '"""'


def _comments(tokens: list[TokenInfo]) -> Iterator[TokenInfo]:
    for _, run in groupby(tokens, lambda token: token.type in (COMMENT, NL)):
        block = [token for token in run if token.type == COMMENT]
        if not any(_NOTICE.search(token.string) for token in block):
            yield from block


def _docstrings(tokens: list[TokenInfo]) -> Iterator[TokenInfo]:
    code = [token for token in tokens if token.type not in (COMMENT, NL, INDENT, DEDENT)]
    for _, run in groupby(code, lambda token: token.type == NEWLINE):
        first, *rest = run
        if not rest and first.type == STRING and first.string.lstrip("r").startswith(('"', "'")):
            yield from () if _NOTICE.search(first.string) else (first,)
