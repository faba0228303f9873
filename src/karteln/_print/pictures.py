"""What a line of pictures is made of, and rules that are told in such lines."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from karteln._core.cards import Suit
from karteln._print.sheet import Edition, Part, Sheet
from karteln._records.terms import terms_of
from karteln._table.table import Slot
from karteln._wording.speaker import Speaker


@dataclass(frozen=True)
class Picture:
    kind: Literal["cards", "sign", "icon", "call", "points", "tricks"]
    text: str = ""
    slots: Sequence[Slot] = ()


def laid(slots: Iterable[Slot]) -> Picture:
    return Picture("cards", slots=tuple(slots))


def shown(notation: str) -> Picture:
    """Cards or "back", with "-" for an empty place."""
    return laid(Slot(card.strip("-")) for card in notation.split())


def sign(suit: Suit) -> Picture:
    return Picture("sign", suit)


def icon(name: str) -> Picture:
    """One of `art.icons.ICONS`."""
    return Picture("icon", name)


def call(game: str, term: str) -> Picture:
    return Picture("call", f"{terms_of(game)[term].said}!")


def points(count: int) -> Picture:
    return Picture("points", f"{count:+}".replace("-", "\N{MINUS SIGN}"))


def tricks(count: int) -> Picture:
    """A small face-down pile for each."""
    return Picture("tricks", slots=(Slot("back"),) * count)


THEN, CUP, CHILD = icon("then"), icon("cup"), icon("child")


@dataclass(frozen=True)
class ShortRules:
    """One page of at most 40 words. Its title and lines are under [short-rules.NAME] in the game's words."""

    game: str
    name: str
    lines: Callable[[], Mapping[str, Sequence[Picture]]]  # by the key of their words; "goal" comes first

    def __call__(self, edition: Edition) -> Sheet:
        say, key = Speaker(edition.language, self.game).say, f"short-rules.{self.name}"
        title = say(f"{key}.title")
        lines = [{"text": say(f"{key}.{line}"), "pictures": drawn} for line, drawn in self.lines().items()]
        part = Part("short-rules", {"title": title, "lines": lines})
        return Sheet(say("sheets.title.short-rules", title=title), [part])
