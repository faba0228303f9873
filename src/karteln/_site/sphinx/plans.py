"""A page for teachers that is also a PDF, though it is no lesson."""

from pathlib import PurePosixPath

from docutils import nodes
from sphinx.application import Sphinx

from karteln._print.sheet import Part, Sheet
from karteln._site.sphinx.base import BookDirective
from karteln._site.sphinx.prose import ON_PAPER, blocks_of
from karteln._site.sphinx.sheets import sheet_link

_HOLDER = "karteln_plan"  # in `env.temp_data`, which lasts while one page is read


class PlanPdf(BookDirective):
    """The link to print/PAGE.pdf, which holds the text of this page."""

    def run(self) -> list[nodes.Node]:
        holder = nodes.container(classes=["sheet", "plan-pdf"])
        holder[ON_PAPER] = []
        self.env.temp_data[_HOLDER] = holder
        return [holder]


def register(app: Sphinx) -> None:
    app.add_directive("plan-pdf", PlanPdf)
    app.connect("doctree-read", _finish_page)


def _finish_page(app: Sphinx, doctree: nodes.document) -> None:
    holder = app.env.temp_data.get(_HOLDER)
    if holder is not None and (page := doctree.next_node(nodes.section)):
        title, *text = page.children
        plan = Part("plan", {"title": title.astext(), "blocks": blocks_of(text)})
        holder += sheet_link(app.env, PurePosixPath(app.env.docname).name, Sheet(title.astext(), [plan]))
