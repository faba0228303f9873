"""What each language adds to a term of words/terms.toml: its meaning and its sound."""

from karteln._records.terms import Term
from karteln._wording.speaker import Speaker


def meaning(term: Term, speaker: Speaker) -> str:
    return speaker.say(f"glossary.{term.key}.meaning")


def sound(term: Term, speaker: Speaker) -> str:
    return speaker.say(f"glossary.{term.key}.sound")
