"""What each language adds to a term: its meaning and its sound."""

from karteln._records.terms import Term
from karteln._wording.catalogue import catalogue
from karteln._wording.speaker import Speaker


def meaning(term: Term, speaker: Speaker) -> str:
    return _entry(term, "meaning", speaker)


def syllables(term: Term, speaker: Speaker) -> str:
    return _entry(term, "sound", speaker)


def sound(term: Term, speaker: Speaker) -> str:
    """The syllables, and what to mind in saying them."""
    mind = catalogue(speaker.language, term.game).get(f"glossary.{term.name}.mind")
    return ", ".join(filter(None, (syllables(term, speaker), mind)))


def _entry(term: Term, part: str, speaker: Speaker) -> str:
    return catalogue(speaker.language, term.game)[f"glossary.{term.name}.{part}"]
