"""A task on paper with its answers, and the worksheets and lessons that are made of tasks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from karteln._core.chance import Chance
from karteln._print.pictures import ShortRules
from karteln._records.record import Record
from karteln._table.story import Story
from karteln._table.table import Table


@dataclass(frozen=True)
class Pick:
    """A card to look at, to circle or to number."""

    card: str
    caption: str = ""
    masked: bool = False  # its corner is covered
    circled: bool = False
    number: int = 0


@dataclass(frozen=True)
class Choice:
    label: str
    ticked: bool


@dataclass(frozen=True)
class Blank:
    """A line to write on."""

    label: str
    answer: str


@dataclass(frozen=True)
class Link:
    """One line of two columns that are to be joined up."""

    left: str
    right: str
    goes_to: int  # the line that holds the left word's partner


@dataclass(frozen=True)
class Task:
    """One template draws it blank for a child and solved for the key."""

    prompt: str
    table: Table | None = None
    holder: str = ""  # whose cards the picks are
    picks: tuple[Pick, ...] = ()
    choices: tuple[Choice, ...] = ()
    blanks: tuple[Blank, ...] = ()
    links: tuple[Link, ...] = ()
    answer: str = ""  # in words, for the key
    wide: bool = True


TaskMaker = Callable[[Chance, str], Task]
Levels = Sequence[Sequence[TaskMaker]]  # for each level, what its worksheets ask


class Lesson(NamedTuple):
    deal: str
    rules: ShortRules
    ticket: Sequence[TaskMaker]  # for half a page
    homework: Sequence[TaskMaker]  # for most of a page
    worksheet: tuple[str, int]  # its topic and level
    for_tables: Sequence[str] = ()  # the names of sheets
    tournament: bool = False
    # Tells a deal that shows only a part of its game. It lies on the lesson's own page.
    excerpt: Callable[[Record, str], Story] | None = None

    @property
    def record(self) -> str:
        return f"{'positions' if self.excerpt else 'deals'}/{self.deal}"


class Teaching(NamedTuple):
    """The `TEACHING` of a game's teaching.py."""

    worksheets: Levels
    lessons: Mapping[str, Lesson]  # by the name of the page
    not_in_the_lessons: tuple[str, ...] = ()  # kinds of move and contracts that no task may show
    round_minutes: int = 10  # of a tournament
