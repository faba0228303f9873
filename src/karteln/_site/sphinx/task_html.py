"""A paper task on a page, with its answer folded away."""

from collections.abc import Iterator
from dataclasses import replace
from html import escape

from karteln._site.sphinx.base import folded_html
from karteln._table.picture import table_picture
from karteln._table.table import Pile, Slot, Table
from karteln._teaching.task import Task
from karteln._wording.speaker import Speaker


def task_html(task: Task, speaker: Speaker) -> str:
    answer = folded_html(speaker.say("site.answer"), "; ".join(_answers(task)))
    return f"<li><p>{escape(task.prompt)}</p>{''.join(_shown(task, speaker))}{answer}</li>"


def _shown(task: Task, speaker: Speaker) -> Iterator[str]:
    table = task.table or Table()
    if task.picks:
        cards = Pile(task.holder, tuple(Slot(pick.card, caption=pick.caption) for pick in task.picks))
        table = replace(table, piles=(*table.piles, cards))
    if table != Table():
        yield f'<div class="picture">{table_picture(table, speaker)}</div>'
    columns = (
        [link.left for link in task.links],
        [link.right for link in task.links],
        [choice.label for choice in task.choices],
    )
    yield from (f"<p>{escape(' · '.join(words))}</p>" for words in columns if words)


def _answers(task: Task) -> list[str]:
    if task.answer:
        return [task.answer]
    return [
        *(f"{link.left}: {task.links[link.goes_to].right}" for link in task.links),
        *(choice.label for choice in task.choices if choice.ticked),
        *(blank.answer for blank in task.blanks),
    ]
