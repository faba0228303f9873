"""The lessons. Their text is in the book's pages; here is what each one's PDF adds to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from karteln._games import GAMES, games_with
from karteln._print.sheet import Edition, Part, Sheet
from karteln._teaching.card_tasks import teaching_of
from karteln._teaching.planner import USUAL_CLASS, tournament_part
from karteln._teaching.prose import Block
from karteln._teaching.registry import all_sheets
from karteln._teaching.seating import table_shapes
from karteln._teaching.stacking import stacking_part
from karteln._teaching.station import set_link, station_part
from karteln._teaching.task import Lesson, Task
from karteln._teaching.worksheets import BOOK_SEED, tasks_for, worksheet_parts

_SPARE_WORKSHEETS = 8


class Handout(NamedTuple):
    name: str
    copies: str
    parts: Sequence[Part]


@dataclass
class Page:
    """What a lesson's page hands to its PDF. Its directives fill this in."""

    name: str
    book: str  # the address at which the book is published, if the build knows it
    title: str = ""
    ticket: Sequence[Task] = ()
    homework: Sequence[Task] = ()
    together: Sequence[Block] = ()  # what to do with somebody at home
    set_number: int = 0
    shifts: Sequence[int] = ()  # the minutes at which the tablets change hands


LESSONS = {
    name: lesson for game in games_with("teaching") for name, lesson in teaching_of(game).lessons.items()
}


def ticket_tasks(lesson: Lesson, language: str) -> list[Task]:
    return tasks_for(lesson.ticket, lesson.deal, language)


def homework_tasks(lesson: Lesson, language: str) -> list[Task]:
    return tasks_for(lesson.homework, f"{lesson.deal} at home", language)


def table_sizes(lesson: Lesson) -> list[int]:
    return list(map(sum, table_shapes(USUAL_CLASS, GAMES[lesson.rules.game].player_counts)))


def handouts(page: Page, edition: Edition) -> Iterator[Handout]:
    """In the order of the PDF. The first is the plan itself, which has no parts yet."""
    speaker, language, lesson = edition.speaker, edition.language, LESSONS[page.name]
    say, tables = speaker.say, table_sizes(lesson)
    record = edition.record(lesson.record)
    link = set_link(page.set_number, page.book, speaker)
    counts = {"tables": len(tables), "children": USUAL_CLASS, "halves": USUAL_CLASS // 2}

    def copies(kind: str) -> str:
        return say(f"lessons.copies.{kind}", spare=_SPARE_WORKSHEETS, **counts)

    def handout(name: str, kind: str, *parts: Part) -> Handout:
        return Handout(say(f"lessons.handout.{name}"), copies(kind), parts)

    worksheet, key = worksheet_parts(*lesson.worksheet, "A", BOOK_SEED, language)
    ticket = {"title": say("lessons.ticket.title"), "feeling": say("lessons.ticket.feeling")}
    homework = {key: say(f"lessons.homework.{key}") for key in ("title", "extra")}
    yield handout("plan", "teacher")
    yield handout("stacking", "teacher", stacking_part(record, language))
    yield handout("key", "teacher", key)
    if lesson.tournament:
        yield handout("tournament", "teacher", tournament_part(record.game.name, language))
    yield handout("station", "if-tablets", station_part(page.title, link, tables, page.shifts, speaker))
    yield handout("rules", "tables", *lesson.rules(edition).parts)
    for name in lesson.for_tables:
        sheet = all_sheets()[name](edition)
        yield Handout(sheet.title, copies("tables"), sheet.parts)
    yield handout("ticket", "halves", Part("exit-ticket", {**ticket, "tasks": page.ticket}))
    yield handout(
        "homework",
        "children",
        Part("homework", {**homework, "tasks": page.homework, "together": page.together, "link": link}),
    )
    yield handout("worksheet", "spare", worksheet)


def lesson_sheet(page: Page, text: Sequence[Block], printed: Sequence[Handout], edition: Edition) -> Sheet:
    plan = {
        "title": page.title,
        "blocks": text,
        "ticket": page.ticket,
        "homework": page.homework,
        "columns": [edition.speaker.say(f"lessons.columns.{key}") for key in ("pages", "what", "copies")],
        "printing": edition.speaker.say("lessons.printing"),
        "handouts": [{"name": handout.name, "copies": handout.copies} for handout in printed],
    }
    marked = [part for handout in printed[1:] for part in (Part("handout", {}), *handout.parts)]
    return Sheet(page.title, [Part("lesson", plan), *marked])
