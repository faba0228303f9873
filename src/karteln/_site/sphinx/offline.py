"""The two ways to the book without a connection: kept by the browser, and on a USB stick."""

from html import escape

from docutils import nodes
from sphinx.application import Sphinx

from karteln._site.sphinx.apps import script_json
from karteln._site.sphinx.base import BookDirective, link, raw_html
from karteln._site.stick import STICK, STICK_SIZE, hosted_only
from karteln._wording.catalogue import section


class _Offer(BookDirective):
    def paragraph(self, key: str) -> str:
        return f"<p>{escape(self.speaker.say(f'site.{key}'))}</p>"

    def offer(self, html: str, on_the_stick: str) -> list[nodes.Node]:
        if self.config.karteln_editions:
            shown = hosted_only(html, self.paragraph(on_the_stick))
        else:
            shown = self.paragraph("offline-needs-site")
        return [raw_html(f'<div class="offer">{shown}</div>')]


class KeepOffline(_Offer):
    def run(self) -> list[nodes.Node]:
        words = script_json(section(self.config.language, "site.keep"))
        panel = f'<script type="application/json">{words}</script>{self.paragraph("needs-script")}'
        return self.offer(f'<div class="keep-panel">{panel}</div>', "keep.file")


class StickDownload(_Offer):
    def run(self) -> list[nodes.Node]:
        address = link(self.env, "index").removesuffix("index.html") + f"../{STICK}"
        label = self.speaker.say("site.stick.download", size=STICK_SIZE)
        return self.offer(f'<a class="offer-button" href="{address}" download>{label}</a>', "stick.here")


def register(app: Sphinx) -> None:
    app.add_directive("keep-offline", KeepOffline)
    app.add_directive("stick-download", StickDownload)
