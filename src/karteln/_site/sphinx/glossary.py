"""The glossary's entries, and terms in the text that show their meaning."""

from html import escape
from pathlib import PurePosixPath
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import ReferenceRole
from sphinx.util.typing import OptionSpec

from karteln._games import GAMES
from karteln._records.terms import Term, find_term, spoken_terms, terms
from karteln._site.sphinx.base import BookDirective, link, raw_html
from karteln._wording.glossary import meaning, sound
from karteln._wording.speaker import Speaker

_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "’": ""})


class TermRole(ReferenceRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        folders = PurePosixPath(self.env.docname).parts
        term = find_term(self.target, next((folder for folder in folders if folder in GAMES), ""))
        if term is None:
            return [], [
                self.inliner.reporter.error(f"no term {self.target!r} in terms.toml", line=self.lineno)
            ]
        speaker = Speaker(self.config.language)
        attributes = {
            "href": f"{link(self.env, 'glossary')}#term-{term.key}",
            "data-said": term.said,
            "data-meaning": meaning(term, speaker),
            "data-sound": speaker.say("widget.sound", sound=sound(term, speaker)),
        }
        listed = " ".join(f'{name}="{escape(value)}"' for name, value in attributes.items())
        return [raw_html(f'<a class="term" {listed}>'), nodes.Text(self.title), raw_html("</a>")], []


class Terms(BookDirective):
    """A topic's words in the order of the alphabet or, with `calls`, its calls in the order declared."""

    required_arguments = 1
    option_spec: ClassVar[OptionSpec] = {"calls": directives.flag}

    def run(self) -> list[nodes.Node]:
        topic, calls = self.arguments[0], "calls" in self.options
        chosen = [term for term in terms().values() if term.topic == topic and bool(term.moves) == calls]
        if not calls:
            chosen.sort(key=lambda term: term.said.lower().translate(_WITHOUT_UMLAUTS))
        heard = self._where_heard(topic) if calls else {}
        return [self._entry(term, heard) for term in chosen]

    def _where_heard(self, game: str) -> dict[Term, str]:
        """For each call, a link to the first step of an example deal at which it is said."""
        heard: dict[Term, str] = {}
        for page, record in self.example_deals(game):
            title = record.commentary_in(self.config.language).title
            for step, term in spoken_terms(record).items():
                text = escape(self.speaker.say("site.heard", title=title, step=step))
                heard.setdefault(
                    term, f'<a class="heard" href="{link(self.env, page)}#step-{step}">{text}</a>'
                )
        return heard

    def _entry(self, term: Term, heard: dict[Term, str]) -> nodes.section:
        if term.moves and term not in heard:
            raise self.error(f"no example deal says {term.said!r}")
        facts = {"german": term.german, "also": ", ".join(term.also), "sound": sound(term, self.speaker)}
        listed = "".join(
            f"<dt>{self.speaker.say(f'site.{name}')}</dt> <dd>{escape(value)}</dd> "
            for name, value in facts.items()
            if value
        )
        return nodes.section(
            "",
            nodes.title("", term.said),
            raw_html(f"<p>{escape(meaning(term, self.speaker))}</p> <dl>{listed}</dl> {heard.get(term, '')}"),
            ids=[f"term-{term.key}"],
            classes=["entry"],
        )


def register(app: Sphinx) -> None:
    app.add_role_to_domain("std", "term", TermRole(), override=True)
    app.add_directive("terms", Terms)
