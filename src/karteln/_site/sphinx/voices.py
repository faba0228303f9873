"""The page "Our voices"."""

from docutils import nodes
from sphinx.application import Sphinx

from karteln._site.sphinx.apps import tool_node
from karteln._site.sphinx.base import BookDirective
from karteln._site.voices import recordable_terms
from karteln._wording.glossary import meaning
from karteln._wording.speaker import Speaker


class OurVoices(BookDirective):
    def run(self) -> list[nodes.Node]:
        prompts = [
            {
                "key": term.key,
                "said": term.said,
                "meaning": meaning(term, self.speaker),
                "game": Speaker(self.config.language, term.game).say("game") if term.game else "",
                "group": "calls" if term.kind == "call" else "words",
            }
            for term in recordable_terms()
        ]
        return [tool_node("voices", prompts, "voices", self.speaker)]


def register(app: Sphinx) -> None:
    app.add_directive("our-voices", OurVoices)
