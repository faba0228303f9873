"""Worksheets and their keys: for each topic two levels, and for each level two versions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from zlib import crc32

from karteln._core.chance import Chance
from karteln._games.bieten.rules.figures import HAND_FIGURES, Figure
from karteln._print.sheet import Edition, Part, Sheet
from karteln._teaching.card_tasks import Dealt, circling, ticking, with_cards, with_rows
from karteln._teaching.dialect_tasks import (
    ALL_CALLS,
    CALLS,
    WORD_CARDS,
    Calling,
    Matching,
    Translating,
    own_word,
)
from karteln._teaching.task import Task
from karteln._wording.speaker import Speaker

TaskMaker = Callable[[Chance, str], Task]

BOOK_SEED = 1
LEVELS = (1, 2)
VERSIONS = ("A", "B")

WITH_GLEICH, WITH_HANGER = (
    Dealt("bieten/figures", ticking(HAND_FIGURES.index(figure)), explained=True)
    for figure in (Figure.GLEICH, Figure.HANGER)
)
MAY_BID = Dealt("bieten/may-bid", ticking(0), explained=True)
MAY_NOT_BID = Dealt("bieten/may-bid", ticking(1), explained=True)
FOLLOW, BEAT, TRUMP = (
    Dealt(f"wallachen/{duty}", with_cards(4, 5, 6), explained=True) for duty in ("follow", "beat", "trump")
)

# For each level, what its worksheets ask.
TOPICS: Mapping[str, Sequence[Sequence[TaskMaker]]] = {
    "cards": (
        (
            *[Dealt("cards/suit")] * 2,
            Dealt("cards/find-suit"),
            *[Dealt("cards/ober-or-unter")] * 2,
            Dealt("cards/order", with_cards(4)),
        ),
        (
            Dealt("cards/find-rank", circling("A", "K")),
            Dealt("cards/find-rank", circling("O", "U")),
            *[Dealt("cards/ober-or-unter")] * 2,
            Dealt("cards/order", with_cards(6, 7)),
        ),
    ),
    "unteransetzen": (
        (
            Dealt("unteransetzen/fits", with_rows(1, most_cards=8)),
            *[Dealt("unteransetzen/fits", with_rows(2))] * 3,
        ),
        (
            Dealt("unteransetzen/must-pass", with_rows(2)),
            Dealt("unteransetzen/must-pass", with_rows(3)),
            *[Dealt("unteransetzen/block", with_rows(2))] * 2,
        ),
    ),
    "bieten": (
        (
            Dealt("bieten/figures", explained=True),
            WITH_GLEICH,
            Dealt("bieten/best", explained=True, about=("rot", "gruen")),
            Dealt("bieten/best", explained=True, about=("gleich", "hanger")),
            Dealt("bieten/spiel", explained=True),
        ),
        (
            Dealt("bieten/may-bid", explained=True),
            MAY_NOT_BID,
            Dealt("bieten/may-bid", explained=True),
            MAY_BID,
            Dealt("bieten/count", explained=True, without=("hold",)),
            Dealt("bieten/count", explained=True, without=("guad",)),
        ),
    ),
    "wallachen": (
        (
            Dealt("cards/trick", lambda task: task.table is None, explained=True),
            Dealt("cards/trick", lambda task: task.table is not None, explained=True),
            FOLLOW,
            BEAT,
            TRUMP,
        ),
        (
            BEAT,
            TRUMP,
            Dealt("wallachen/first-lead", lambda task: not task.choices),
            *[Dealt("wallachen/pay", explained=True)] * 2,
        ),
    ),
    "dialect": (
        (Matching(WORD_CARDS, 6), *[Calling(CALLS)] * 3, own_word),
        (Translating(WORD_CARDS, 5), *[Calling(ALL_CALLS)] * 3, own_word),
    ),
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
    title = say(f"worksheets.topic.{topic}")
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
    return Sheet(say("worksheets.title", title=say(f"worksheets.topic.{topic}")), [*blank, *solved])


def _in_the_book(topic: str, edition: Edition) -> Sheet:
    return worksheets(topic, BOOK_SEED, edition.language)


SHEETS = {f"worksheets-{topic}": partial(_in_the_book, topic) for topic in TOPICS}
