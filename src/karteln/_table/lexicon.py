"""What the front end needs for reading aloud, whatever it shows."""

from dataclasses import dataclass
from functools import cache

from karteln._core.cards import FACES, PACK_36
from karteln._records.terms import terms
from karteln._wording.catalogue import section
from karteln._wording.speaker import Speaker


@dataclass(frozen=True)
class SpokenTerm:
    term: str
    said: str
    respelled: str


@dataclass(frozen=True)
class Lexicon:
    words: dict[str, str]
    cards: dict[str, dict[str, str]]  # their names under each kind of faces, which the reader can switch
    terms: tuple[SpokenTerm, ...]  # all that is said at the table, and all dialect


@cache
def lexicon(language: str) -> Lexicon:
    speakers = (Speaker(language, faces=faces) for faces in FACES)
    return Lexicon(
        section(language, "speech"),
        {by.faces: {str(card): by.in_form(card, "card") for card in PACK_36} for by in speakers},
        tuple(
            SpokenTerm(term.key, term.said, term.respelled)
            for term in terms().values()
            if term.is_dialect or term.kind == "call"
        ),
    )
