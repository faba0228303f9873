"""A question, as plain data. With several steps it is a tree: a right answer leads to the next question."""

from collections.abc import Iterator
from dataclasses import dataclass

from karteln._table.table import Table

MOST_QUESTIONS = 80  # in one tree, since a page carries every branch


class Unfit(Exception):
    """This position makes no good question of this kind. The message is for the book's authors."""


@dataclass(frozen=True)
class Scene:
    table: Table
    text: str = ""
    prompt: str = ""  # takes the place of the question's, once that is no longer true
    won: bool = False


@dataclass(frozen=True)
class Option:
    """One answer: cards or places to tap on the table, or else a button."""

    right: bool
    reason: str
    taps: tuple[str, ...] = ()
    label: str = ""
    said: str = ""  # the call that the button makes
    missed: str = ""  # the nudge towards a right answer that has not been found
    playout: tuple[Scene, ...] = ()
    then: "Question | None" = None


@dataclass(frozen=True)
class Question:
    """The table's last seat is drawn nearest to the reader."""

    prompt: str
    hint: str
    table: Table
    options: tuple[Option, ...]
    all_found: str = ""  # with this praise, every right answer must be found; without, any one will do

    def tree(self) -> Iterator["Question"]:
        yield self
        for option in self.options:
            if option.then:
                yield from option.then.tree()


def checked(root: Question) -> Question:
    questions = list(root.tree())
    if len(questions) > MOST_QUESTIONS:
        raise Unfit(f"it branches into more than {MOST_QUESTIONS} questions")
    if all(option.right for question in questions for option in question.options):
        raise Unfit("it cannot be got wrong")
    for question in questions:
        if not any(option.right for option in question.options):
            raise Unfit("it has no right answer")
        on_table = {slot.place or slot.card for slot in question.table.slots()}
        if unseen := {tap for option in question.options for tap in option.taps} - on_table:
            raise Unfit(f"its table does not show {', '.join(sorted(unseen))}")
    return root
