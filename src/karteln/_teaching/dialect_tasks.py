"""Tasks about dialect, made from the lists of words/selections.toml."""

from dataclasses import dataclass

from karteln._core.cards import Suit
from karteln._core.chance import Chance
from karteln._print.pictures import Picture, icon, shown, sign
from karteln._print.sheet import Part, titled
from karteln._records.terms import Term, selection
from karteln._teaching.task import Blank, Choice, Levels, Link, Task
from karteln._wording.speaker import Speaker


def _drawn(words: str, count: int | None, chance: Chance) -> list[Term]:
    return chance.shuffled(selection(words))[:count]


@dataclass(frozen=True)
class Matching:
    words: str
    count: int

    def __call__(self, chance: Chance, language: str) -> Task:
        left = right = _drawn(self.words, self.count, chance)
        while any(one == other for one, other in zip(left, right, strict=True)):
            right = chance.shuffled(left)
        links = (
            Link(one.said, other.word_for_word, right.index(one))
            for one, other in zip(left, right, strict=True)
        )
        return Task(Speaker(language).say("worksheets.dialect.match"), links=tuple(links))


@dataclass(frozen=True)
class Translating:
    words: str
    count: int

    def __call__(self, chance: Chance, language: str) -> Task:
        blanks = (Blank(term.said, term.word_for_word) for term in _drawn(self.words, self.count, chance))
        return Task(Speaker(language).say("worksheets.dialect.translate"), blanks=tuple(blanks))


@dataclass(frozen=True)
class Calling:
    """What do you say to make this move?"""

    words: str

    def __call__(self, chance: Chance, language: str) -> Task:
        offered, speaker = _drawn(self.words, None, chance), Speaker(language)
        wanted = chance.choice(offered)
        move = wanted.moves[0]
        choices = tuple(Choice(term.said, move in term.moves) for term in offered)
        ask = "one-call" if len({term.moves for term in offered}) == len(offered) else "every-call"
        wish = Speaker(language, wanted.game).say(f"worksheets.wish.{move.replace(' ', '-')}")
        return Task(speaker.say(f"worksheets.dialect.{ask}", wish=wish), choices=choices)


def own_word(_chance: Chance, language: str) -> Task:
    say = Speaker(language).say
    blanks = (Blank(say(f"worksheets.dialect.own-word.{line}"), "") for line in ("word", "meaning"))
    return Task(
        say("worksheets.dialect.own-word.ask"),
        blanks=tuple(blanks),
        answer=say("worksheets.dialect.own-word.answer"),
    )


DIALECT_WORKSHEETS: Levels = (
    (Matching("word-cards", 6), *[Calling("calls")] * 3, own_word),
    (Translating("word-cards", 5), *[Calling("more-calls")] * 3, own_word),
)


_PICTURES: dict[str, list[Picture]] = {
    "di-grian": [sign(Suit.LEAVES)] * 2,
    "di-roatn": [sign(Suit.HEARTS)] * 2,
    "is-guad": [icon("thumb")],
    "schaugn": [icon("eye")],
    "i-biet-mein-herz": [icon("hand-up"), shown("H9")],
    "i-schau-dei-herz": [icon("eye"), shown("H9")],
    "mandl": [shown("GU")],
    "kini": [shown("EK")],
}


def word_pairs_part(language: str) -> Part:
    say, words = Speaker(language).say, selection("word-cards")
    # The children cut the sheet up themselves, so partners must not lie side by side.
    elsewhere = words[3:] + words[:3]
    return Part(
        "word-pairs",
        {
            "title": say("sheets.title.word-cards"),
            "subtitle": say("lessons.word-pairs.how"),
            "corners": [say("lessons.word-pairs.dialect"), say("lessons.word-pairs.standard")],
            "lines": [
                (
                    {"word": left.said, "pictures": _PICTURES[left.name]},
                    {"word": right.word_for_word, "pictures": _PICTURES[right.name]},
                )
                for left, right in zip(words, elsewhere, strict=True)
            ],
        },
    )


SHEETS = titled({"word-cards": lambda language: [word_pairs_part(language)]})
