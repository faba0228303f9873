"""Worksheets and their keys: for each topic two levels, and for each level two versions."""

from collections.abc import Iterable, Mapping
from functools import partial
from zlib import crc32

from karteln._core.chance import Chance
from karteln._games import GAMES, games_with
from karteln._print.sheet import Edition, Part, Sheet
from karteln._teaching.card_tasks import teaching_of
from karteln._teaching.dialect_tasks import DIALECT_WORKSHEETS
from karteln._teaching.pack_tasks import PACK_WORKSHEETS
from karteln._teaching.task import Levels, Task, TaskMaker
from karteln._wording.speaker import Speaker

BOOK_SEED = 1
LEVELS = (1, 2)
VERSIONS = ("A", "B")

TOPICS: Mapping[str, Levels] = {
    "cards": PACK_WORKSHEETS,
    **{game: teaching_of(game).worksheets for game in games_with("teaching")},
    "dialect": DIALECT_WORKSHEETS,
}


def tasks_for(makers: Iterable[TaskMaker], seed: str, language: str) -> list[Task]:
    """No two of them ask the same and have the same answer."""
    chance = Chance(crc32(seed.encode()))
    tasks: dict[object, Task] = {}
    for wanted, make in enumerate(makers, start=1):
        while len(tasks) < wanted:
            task = make(chance, language)
            tasks.setdefault((task.prompt, task.answer), task)
    return list(tasks.values())


def worksheet_parts(topic: str, level: int, version: str, seed: int, language: str) -> tuple[Part, Part]:
    """A worksheet and its key."""
    say = Speaker(language).say
    title = _title(topic, language)
    data = {
        "subtitle": say("worksheets.subtitle", level=level, version=version, seed=seed),
        "tasks": tasks_for(TOPICS[topic][level - 1], f"{seed} {level} {version}", language),
    }
    return (
        Part("worksheet", {**data, "title": title, "solved": False}),
        Part("worksheet", {**data, "title": say("worksheets.key", title=title), "solved": True}),
    )


def worksheets(topic: str, seed: int, language: str) -> Sheet:
    """All four worksheets, and then their keys."""
    say = Speaker(language).say
    pairs = [
        worksheet_parts(topic, level, version, seed, language) for level in LEVELS for version in VERSIONS
    ]
    blank, solved = zip(*pairs, strict=True)
    return Sheet(say("worksheets.title", title=_title(topic, language)), [*blank, *solved])


def _title(topic: str, language: str) -> str:
    return Speaker(language).in_form(topic, "game" if topic in GAMES else "worksheets.topic")


def _in_the_book(topic: str, edition: Edition) -> Sheet:
    return worksheets(topic, BOOK_SEED, edition.language)


SHEETS = {f"worksheets-{topic}": partial(_in_the_book, topic) for topic in TOPICS}
