"""The lessons. Their text is in the book's pages; here is what each one's PDF adds to it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from karteln._games import games_with
from karteln._print.pack import pack
from karteln._print.sheet import Edition, Part, Sheet
from karteln._teaching.card_tasks import teaching_of
from karteln._teaching.dialect_tasks import word_pairs_part
from karteln._teaching.planner import USUAL_CLASS, tournament_part
from karteln._teaching.prose import Block
from karteln._teaching.registry import all_sheets
from karteln._teaching.seating import table_shapes
from karteln._teaching.stacking import stacking_part
from karteln._teaching.task import Lesson, Task
from karteln._teaching.worksheets import BOOK_SEED, tasks_for, worksheet_parts

_SPARE_WORKSHEETS = 8


class Handout(NamedTuple):
    name: str
    copies: str
    parts: Sequence[Part]


LESSONS = {
    name: lesson for game in games_with("teaching") for name, lesson in teaching_of(game).lessons.items()
}


def ticket_tasks(lesson: Lesson, language: str) -> list[Task]:
    return tasks_for(lesson.ticket, lesson.deal, language)


def handouts(lesson: Lesson, ticket: Sequence[Task], edition: Edition) -> Iterator[Handout]:
    """In the order of the PDF. The first is the plan itself, which has no parts yet."""
    say, language = edition.speaker.say, edition.language
    record = edition.record(f"deals/{lesson.deal}")
    tables = len(table_shapes(USUAL_CLASS, record.game.player_counts))

    def copies(kind: str) -> str:
        return say(f"lessons.copies.{kind}", tables=tables, halves=USUAL_CLASS // 2, spare=_SPARE_WORKSHEETS)

    def handout(name: str, kind: str, *parts: Part) -> Handout:
        return Handout(say(f"lessons.handout.{name}", tables=tables), copies(kind), parts)

    worksheet, key = worksheet_parts(*lesson.worksheet, "A", BOOK_SEED, language)
    yield handout("plan", "teacher")
    yield handout("stacking", "teacher", stacking_part(record, language))
    yield handout("key", "teacher", key)
    if lesson.tournament:
        yield handout("tournament", "teacher", tournament_part(record.game.name, language))
    if lesson.word_cards:
        yield handout("word-pairs", "tables", word_pairs_part(language))
    for name in lesson.for_tables:
        sheet = all_sheets()[name](edition)
        yield Handout(sheet.title, copies("tables"), sheet.parts)
    yield handout(
        "ticket", "halves", Part("exit-ticket", {"title": say("lessons.ticket.title"), "tasks": ticket})
    )
    yield handout("worksheet", "spare", worksheet)
    yield handout("packs", "if-needed", *(pack(language, table=table) for table in range(1, tables + 1)))


def lesson_sheet(
    title: str, text: Sequence[Block], ticket: Sequence[Task], printed: Sequence[Handout], edition: Edition
) -> Sheet:
    plan = {
        "title": title,
        "blocks": text,
        "ticket": ticket,
        "columns": [edition.speaker.say(f"lessons.columns.{key}") for key in ("pages", "what", "copies")],
        "printing": edition.speaker.say("lessons.printing"),
        "handouts": [{"name": handout.name, "copies": handout.copies} for handout in printed],
    }
    marked = [part for handout in printed[1:] for part in (Part("handout", {}), *handout.parts)]
    return Sheet(title, [Part("lesson", plan), *marked])
