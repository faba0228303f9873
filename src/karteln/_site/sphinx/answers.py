"""The answer to a question in the text, folded away until the reader asks for it."""

from docutils import nodes
from sphinx.application import Sphinx

from karteln._site.sphinx.base import BookDirective, raw_html


class Answer(BookDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        opening = f'<details class="why"><summary>{self.speaker.say("site.answer")}</summary>'
        return [raw_html(opening), *self.parse_content_to_nodes(), raw_html("</details>")]


def register(app: Sphinx) -> None:
    app.add_directive("answer", Answer)
