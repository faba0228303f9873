"""The deal editor, the deal viewer and a table's rules."""

from docutils import nodes
from sphinx.application import Sphinx

from karteln._coach.own.forms import table_forms
from karteln._records.fields import LARGEST_RECORD
from karteln._records.links import fragment_of
from karteln._records.reading import checked_record
from karteln._site.sphinx.apps import app_node
from karteln._site.sphinx.base import BookDirective, link


class DealEditor(BookDirective):
    def run(self) -> list[nodes.Node]:
        return [app_node("dealEditor", table_forms(self.config.language), "own.editor", self.speaker)]


class DealViewer(BookDirective):
    def run(self) -> list[nodes.Node]:
        return [app_node("dealViewer", {"largest": LARGEST_RECORD}, "own.viewer", self.speaker)]


class TableRules(BookDirective):
    def run(self) -> list[nodes.Node]:
        return [app_node("tableRules", table_forms(self.config.language), "own.rules", self.speaker)]


class TypedRecord(BookDirective):
    """A record as it is typed, with a link that opens it."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        text = "\n".join(self.content)
        address = f"{link(self.env, 'own/deal')}#{fragment_of(checked_record(text))}"
        opener = app_node("dealLink", {"address": address}, "own.viewer", self.speaker)
        return [nodes.literal_block(text, text, language="text"), opener]


def register(app: Sphinx) -> None:
    app.add_directive("deal-editor", DealEditor)
    app.add_directive("deal-viewer", DealViewer)
    app.add_directive("table-rules", TableRules)
    app.add_directive("typed-record", TypedRecord)
