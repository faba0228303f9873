"""The list of a game's example deals."""

from html import escape

from docutils import nodes
from sphinx.application import Sphinx

from karteln._core.moves import LAY
from karteln._site.sphinx.base import BookDirective, ExampleDeal, link, raw_html
from karteln._site.sphinx.card_html import art_image


class ExampleDeals(BookDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        entries = "".join(map(self._entry, self.example_deals(self.arguments[0])))
        return [raw_html(f'<ol class="gallery">{entries}</ol>')]

    def _entry(self, deal: ExampleDeal) -> str:
        record = deal.record
        text = record.commentary_in(self.config.language)
        played = [move.cards[0] for _, move in record.turns if move.kind == LAY]
        fan = "".join(art_image(str(card), "", record.faces, fixed=True) for card in played[:3])
        size = self.speaker.say("site.deal-size", players=len(record.names), moves=len(record.turns))
        return (
            f'<li><a href="{link(self.env, deal.page)}"><span class="fan">{fan}</span>'
            f"<span><strong>{escape(text.title)}</strong> {escape(text.lesson)} "
            f"<small>{size}</small></span></a></li>"
        )


def register(app: Sphinx) -> None:
    app.add_directive("example-deals", ExampleDeals)
