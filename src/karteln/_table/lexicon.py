"""What the front end needs for reading aloud, whatever it shows."""

from dataclasses import dataclass
from functools import cache

from karteln._core.cards import FACES, PACK_36
from karteln._core.spelling import plain
from karteln._records.terms import terms, terms_of
from karteln._wording.catalogue import section
from karteln._wording.glossary import syllables
from karteln._wording.speaker import Speaker


@dataclass(frozen=True)
class SpokenTerm:
    term: str
    said: str
    respelled: str
    standard: bool  # it is plain German, about which a voice need not guess


@dataclass(frozen=True)
class Lexicon:
    words: dict[str, str]
    cards: dict[str, dict[str, str]]  # their names under each kind of faces, which the reader can switch
    terms: tuple[SpokenTerm, ...]  # all that is said at the table, and all dialect
    loans: dict[str, str]  # the cards' German names that another language uses, as its voice should say them


@cache
def lexicon(language: str) -> Lexicon:
    speakers = (Speaker(language, faces=faces) for faces in FACES)
    loans = {
        term.said: syllables(term, Speaker(language)) for term in terms_of().values() if term.kind == "card"
    }
    return Lexicon(
        section(language, "speech"),
        {by.faces: {str(card): by.in_form(card, "card") for card in PACK_36} for by in speakers},
        tuple(
            SpokenTerm(term.key, term.said, term.respelled, not term.is_dialect)
            for term in terms().values()
            if term.is_dialect or term.kind == "call"
        ),
        {said: sound for said, sound in loans.items() if plain(sound) not in ("", plain(said))},
    )
