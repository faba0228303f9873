"""A task on paper, with its answers. One template draws it blank for a child and solved for the key."""

from dataclasses import dataclass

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
    prompt: str
    table: Table | None = None
    holder: str = ""  # whose cards the picks are
    picks: tuple[Pick, ...] = ()
    choices: tuple[Choice, ...] = ()
    blanks: tuple[Blank, ...] = ()
    links: tuple[Link, ...] = ()
    answer: str = ""  # in words, for the key
    wide: bool = True
