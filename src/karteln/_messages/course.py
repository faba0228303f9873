"""The message behind "More like this"."""

from karteln._course.kinds import fresh_question
from karteln._course.question import Question


def question(lang: str, kind: str, seed: int) -> Question:
    return fresh_question(kind, seed, lang)


MESSAGES = (question,)
