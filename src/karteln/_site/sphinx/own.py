"""The deal editor, the deal viewer, a table's rules and the shelf."""

from docutils import nodes
from sphinx.application import Sphinx

from karteln._games import GAMES
from karteln._play.forms import form_of
from karteln._records.fields import LARGEST_RECORD
from karteln._records.links import fragment_of
from karteln._records.reading import checked_record
from karteln._site.sphinx.apps import tool_node
from karteln._site.sphinx.base import BookDirective, link


class EveryGame(BookDirective):
    """A page that knows each game's form before the engine runs, or without it."""

    app: str
    words: str

    def run(self) -> list[nodes.Node]:
        forms = [form_of(game, self.config.language) for game in GAMES.values()]
        return [tool_node(self.app, forms, self.words, self.speaker)]


class DealEditor(EveryGame):
    app, words = "dealEditor", "own.editor"


class TableRules(EveryGame):
    app, words = "tableRules", "own.rules"


class Shelf(EveryGame):
    app, words = "shelf", "own.shelf"


class DealViewer(BookDirective):
    def run(self) -> list[nodes.Node]:
        return [tool_node("dealViewer", LARGEST_RECORD, "own.viewer", self.speaker)]


class TypedRecord(BookDirective):
    """A record as it is typed, with a link that opens it."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        text = "\n".join(self.content)
        address = f"{link(self.env, 'own/deal')}#{fragment_of(checked_record(text))}"
        opener = tool_node("dealLink", address, "own.viewer", self.speaker)
        return [nodes.literal_block(text, text, language="text"), opener]


def register(app: Sphinx) -> None:
    app.add_directive("deal-editor", DealEditor)
    app.add_directive("deal-viewer", DealViewer)
    app.add_directive("table-rules", TableRules)
    app.add_directive("shelf", Shelf)
    app.add_directive("typed-record", TypedRecord)
