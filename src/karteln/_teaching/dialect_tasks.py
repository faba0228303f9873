"""Tasks about dialect, made from the glossary."""

from collections.abc import Sequence
from dataclasses import dataclass

from karteln._core.chance import Chance
from karteln._print.sheet import Part
from karteln._records.terms import Term, terms
from karteln._teaching.task import Blank, Choice, Link, Task
from karteln._wording.speaker import Speaker

# What the dialect lesson teaches: the four calls of its game, and the rest of its word cards.
CALLS = ("di-grian", "di-roatn", "is-guad", "schaugn")
WORD_CARDS = (*CALLS, "i-biet-mein-herz", "i-schau-dei-herz", "mandl", "kini")
ALL_CALLS = (*CALLS, "i-biet-mein-herz", "i-schau-dei-herz", "guad", "angschaut")


def standard_german(term: Term) -> str:
    """Word for word. After a semicolon, the glossary goes on with what the call does."""
    return term.german.partition(";")[0]


def _drawn(keys: Sequence[str], count: int, chance: Chance) -> list[Term]:
    return [terms()[key] for key in chance.shuffled(keys)[:count]]


@dataclass(frozen=True)
class Matching:
    keys: Sequence[str]
    count: int

    def __call__(self, chance: Chance, language: str) -> Task:
        left = right = _drawn(self.keys, self.count, chance)
        while any(one == other for one, other in zip(left, right, strict=True)):
            right = chance.shuffled(left)
        links = (
            Link(one.said, standard_german(other), right.index(one))
            for one, other in zip(left, right, strict=True)
        )
        return Task(Speaker(language).say("worksheets.dialect.match"), links=tuple(links))


@dataclass(frozen=True)
class Translating:
    keys: Sequence[str]
    count: int

    def __call__(self, chance: Chance, language: str) -> Task:
        blanks = (Blank(term.said, standard_german(term)) for term in _drawn(self.keys, self.count, chance))
        return Task(Speaker(language).say("worksheets.dialect.translate"), blanks=tuple(blanks))


@dataclass(frozen=True)
class Calling:
    """What do you say to make this move?"""

    keys: Sequence[str]

    def __call__(self, chance: Chance, language: str) -> Task:
        offered, speaker = _drawn(self.keys, len(self.keys), chance), Speaker(language)
        move = chance.choice(offered).moves[0]
        choices = tuple(Choice(term.said, move in term.moves) for term in offered)
        ask = "one-call" if len({term.moves for term in offered}) == len(offered) else "every-call"
        wish = speaker.say(f"worksheets.dialect.wish.{move.replace(' ', '-')}")
        return Task(speaker.say(f"worksheets.dialect.{ask}", wish=wish), choices=choices)


def own_word(_chance: Chance, language: str) -> Task:
    say = Speaker(language).say
    blanks = (Blank(say(f"worksheets.dialect.own-word.{line}"), "") for line in ("word", "meaning"))
    return Task(
        say("worksheets.dialect.own-word.ask"),
        blanks=tuple(blanks),
        answer=say("worksheets.dialect.own-word.answer"),
    )


def word_pairs_part(language: str) -> Part:
    say, words = Speaker(language).say, [terms()[key] for key in WORD_CARDS]
    # The children cut the sheet up themselves, so partners must not lie side by side.
    elsewhere = words[3:] + words[:3]
    return Part(
        "word-pairs",
        {
            "title": say("lessons.handout.word-pairs"),
            "subtitle": say("lessons.word-pairs.how"),
            "corners": [say("lessons.word-pairs.dialect"), say("lessons.word-pairs.standard")],
            "lines": [
                (left.said, standard_german(right)) for left, right in zip(words, elsewhere, strict=True)
            ],
        },
    )
