"""Each page's title and description, as a tab, a bookmark or a search engine shows them."""

import re
from textwrap import shorten
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from karteln._games import GAMES
from karteln._site.sphinx.base import edition_prefix
from karteln._wording.speaker import Speaker

# Search engines show about 160 letters.
_SHORTEST, _LONGEST = 60, 160
_SENTENCES = re.compile(rf".{{{_SHORTEST},{_LONGEST - 2}}}(?<!\d)[.!?][”“]?(?= |$)")


def register(app: Sphinx) -> None:
    app.connect("html-page-context", _describe_page)


def _describe_page(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    if doctree is None:
        return
    speaker, prefix = Speaker(app.config.language), edition_prefix(app.env)
    folder, _, name = page.removeprefix(prefix).partition("/")
    title = app.env.titles[page].astext()
    chapter = index.astext() if (index := app.env.titles.get(f"{prefix}{folder}/index")) else ""
    if folder in GAMES and name == "index":
        context["full_title"] = speaker.say("site.game-title", title=title)
    else:
        context["full_title"] = title if chapter in title else f"{title} · {chapter}"

    if any(meta.get("name") == "description" for meta in doctree.findall(nodes.meta)):
        return
    text, of_the_book = _opening(doctree), speaker.say("site.description")
    if page == app.config.root_doc:
        text = of_the_book
    elif len(text) < _SHORTEST:
        text = f"{text or f'{title}.'} {of_the_book}"
    elif folder in GAMES and chapter not in _shortened(text):
        text = f"{chapter}: {text}"
    context["description"] = _shortened(text)


def _opening(doctree: nodes.document) -> str:
    """The first paragraph. There is none if the page opens with an app: what follows that is an aside."""
    for node in doctree.findall(nodes.Element):
        if isinstance(node, nodes.raw) and "data-app=" in node.astext():
            break
        if isinstance(node, nodes.paragraph) and isinstance(node.parent, nodes.section):
            texts = node.findall(nodes.Text)
            return "".join(text.astext() for text in texts if not isinstance(text.parent, nodes.raw))
    return ""


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    whole = _SENTENCES.match(text)
    return whole[0] if whole else shorten(text, _LONGEST, placeholder=" …")
