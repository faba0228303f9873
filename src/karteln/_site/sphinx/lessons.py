"""A lesson's page, which is also the text of its PDF."""

from functools import partial
from pathlib import PurePosixPath

from docutils import nodes
from sphinx.application import Sphinx

from karteln._print.sheet import Edition
from karteln._site.sphinx.base import BookDirective, raw_html
from karteln._site.sphinx.prose import ON_PAPER, blocks_of, text_table
from karteln._site.sphinx.sheets import sheet_link
from karteln._site.sphinx.task_html import task_html
from karteln._teaching.lessons import LESSONS, handouts, lesson_sheet, ticket_tasks
from karteln._teaching.prose import Block
from karteln._teaching.task import Blank, Task

# In `env.temp_data`, which lasts while one page is read.
_TICKET = "karteln_ticket"
_FINISH = "karteln_finish"  # makes the PDF, once the whole page is parsed


class LessonPdf(BookDirective):
    """The link to this page's lesson as a PDF, and what to print of it."""

    def run(self) -> list[nodes.Node]:
        holder = nodes.container(classes=["lesson-pdf"])
        holder[ON_PAPER] = [Block("handouts")]
        self.env.temp_data[_FINISH] = partial(self._finish, holder)
        return [holder]

    def _finish(self, holder: nodes.container, page: nodes.section) -> None:
        name, edition = PurePosixPath(self.env.docname).name, Edition(self.config.language, self.record)
        ticket = self.env.temp_data[_TICKET]
        printed = list(handouts(LESSONS[name], ticket, edition))
        title, *text = page.children
        sheet = lesson_sheet(title.astext(), blocks_of(text), ticket, printed, edition)
        head = [self.speaker.say(f"lessons.columns.{key}") for key in ("what", "copies")]
        note = nodes.paragraph("", self.speaker.say("lessons.page-numbers"))
        holder += nodes.container("", sheet_link(self.env, f"lesson-{name}", sheet), note, classes=["sheet"])
        holder += text_table(head, [(handout.name, handout.copies) for handout in printed])


class ExitTicket(BookDirective):
    """The lesson's tasks, and then an open question. The content is that question and a good answer."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        question, answer = (node.astext().replace("\n", " ") for node in self.parse_content_to_nodes())
        tasks = [
            *ticket_tasks(LESSONS[PurePosixPath(self.env.docname).name], self.config.language),
            Task(question, blanks=(Blank("", ""),) * 2, answer=answer),
        ]
        self.env.temp_data[_TICKET] = tasks
        shown = raw_html(
            f'<ol class="exit-ticket">{"".join(task_html(task, self.speaker) for task in tasks)}</ol>'
        )
        shown[ON_PAPER] = [Block("ticket")]
        return [shown]


def register(app: Sphinx) -> None:
    app.add_directive("lesson-pdf", LessonPdf)
    app.add_directive("exit-ticket", ExitTicket)
    app.connect("doctree-read", _finish_page)


def _finish_page(app: Sphinx, doctree: nodes.document) -> None:
    if finish := app.env.temp_data.get(_FINISH):
        finish(doctree.next_node(nodes.section))
