"""What each language adds to a term: its meaning, and the translation and sound that its readers need."""

from karteln._records.terms import Term
from karteln._wording.catalogue import catalogue
from karteln._wording.speaker import Speaker


def meaning(term: Term, speaker: Speaker) -> str:
    return catalogue(speaker.language, term.game)[f"glossary.{term.name}.meaning"]


def standard_german(term: Term) -> str:
    return term.word_for_word if term.is_dialect else ""


def translation(term: Term, speaker: Speaker) -> str:
    """Into the reader's language, unless that is German."""
    return _if_given(term, "translation", speaker)


def explanation(term: Term, speaker: Speaker) -> str:
    """The meaning, after the words themselves as the reader would put them."""
    words, means = translation(term, speaker) or standard_german(term), meaning(term, speaker)
    return speaker.say("dialect.explained", words=words, meaning=means) if words else means


def syllables(term: Term, speaker: Speaker) -> str:
    return _if_given(term, "sound", speaker)


def sound(term: Term, speaker: Speaker) -> str:
    """The syllables, and what to mind in saying them."""
    return ", ".join(filter(None, (syllables(term, speaker), _if_given(term, "mind", speaker))))


def _if_given(term: Term, part: str, speaker: Speaker) -> str:
    return catalogue(speaker.language, term.game).get(f"glossary.{term.name}.{part}", "")
