"""Sets of tasks: the page on which a child does one, and the link to a ready-made one."""

from functools import cache
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from karteln._course.question import Unfit
from karteln._site.sphinx.apps import tool_node
from karteln._site.sphinx.base import BookDirective, book_folder, link
from karteln._teaching.sets import SetCatalogue, ready_entries, set_catalogue, sets_file
from karteln._teaching.skills import DEALS


@cache
def _catalogue(book: Path, language: str, _changed: float) -> SetCatalogue:
    """Several pages carry it."""
    return set_catalogue(book, language)


def catalogue_for(directive: BookDirective) -> SetCatalogue:
    """For the state of any page that reads sets."""
    book = book_folder(directive.env)
    files = [file for folder in ("exercises", "positions", DEALS) for file in (book / folder).rglob("*.toml")]
    for file in files:
        directive.env.note_dependency(str(file))
    try:
        return _catalogue(book, directive.config.language, max(file.stat().st_mtime for file in files))
    except Unfit as error:
        raise directive.error(str(error)) from None


class DoASet(BookDirective):
    def run(self) -> list[nodes.Node]:
        catalogue = catalogue_for(self)
        views = (str(ready.number) for ready in catalogue.ready)
        return [tool_node("set", catalogue, "course sets", self.speaker, views)]


class TaskSet(BookDirective):
    """A ready-made set's title as its link, and the way to its QR code, slips and worksheet."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        book, name, say = book_folder(self.env), self.arguments[0], self.speaker.say
        self.env.note_dependency(str(sets_file(book)))
        try:
            entry = ready_entries(book)[name]
        except Unfit as error:
            raise self.error(str(error)) from None
        except KeyError:
            raise self.error(f"there is no set {name}") from None
        title = say("sets.ready", number=entry["number"], title=entry[self.config.language])
        to_set = f"{link(self.env, 'course/set')}#{entry['number']}"
        to_hand_out = f"{link(self.env, 'teachers/tasks')}#ready-{name}"
        parts = [
            nodes.reference("", "", nodes.strong("", title), refuri=to_set, internal=True),
            nodes.Text(" · "),
            nodes.reference("", say("sets.hand-out"), refuri=to_hand_out, internal=True),
        ]
        return [nodes.paragraph("", "", *parts, classes=["task-set"])]


def register(app: Sphinx) -> None:
    app.add_directive("do-a-set", DoASet)
    app.add_directive("task-set", TaskSet)
