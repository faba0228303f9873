"""Comparing what somebody typed with the words that Karteln knows."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal

INVISIBLE = "\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff"
CURLY_QUOTES = "“”„‟«»″‘’\u201a\u201b\u2039\u203a"

_LONGEST_TO_COMPOSE = 1000
_LEFT_OUT = re.compile(f"[{INVISIBLE}{CURLY_QUOTES}\"'`\u00b4\u02bc]")
_WORD = re.compile(r"=|[^\s=,;.!/_\-\u2010-\u2015]+")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def composed(text: str, form: Literal["NFC", "NFKC"] = "NFC") -> str:
    # No name or word is this long, and a long row of accents takes quadratic time.
    return unicodedata.normalize(form, text) if len(text) <= _LONGEST_TO_COMPOSE else text


def words_of(text: str) -> list[str]:
    """In lower case, with ue for ü, and without punctuation or invisible characters."""
    return _WORD.findall(composed(_LEFT_OUT.sub("", text), "NFKC").casefold().translate(_UMLAUTS))


def plain(text: str) -> str:
    """The same for all ways of typing a word: Ang’schaut and angschaut, any-time and Any Time."""
    return "".join(words_of(text))


def closest(typed: object, known: Iterable[object]) -> str | None:
    """The known word that was probably meant."""
    by_spelling = {plain(word): word for word in reversed(list(known)) if isinstance(word, str)}
    matches = get_close_matches(plain(str(typed)), by_spelling, n=1, cutoff=0.7)
    return by_spelling[matches[0]] if matches else None
