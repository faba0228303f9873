"""The table's language. A term is declared once, in words/terms.toml; each language adds its meaning."""

from karteln._records.terms import Term, calls_for, find_term, spoken_terms, terms
from karteln._wording.speaker import Speaker

__all__ = ["Term", "calls_for", "find_term", "meaning", "sound", "spoken_terms", "terms"]


def meaning(term: Term, speaker: Speaker) -> str:
    return speaker.say(f"glossary.{term.key}.meaning")


def sound(term: Term, speaker: Speaker) -> str:
    return speaker.say(f"glossary.{term.key}.sound")
