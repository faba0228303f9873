"""Readies each page for the theme. What a notebook carries inline, a page shares with all the others."""

import json
import re
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from karteln._site.sphinx.apps import app_words, script_json
from karteln._site.sphinx.assets import ART, ASSETS
from karteln._site.sphinx.base import edition_prefix
from karteln._wording.catalogue import section

_INLINE_ART = re.compile(r'(data-art="([^"]+)"(?: data-fixed)? (?:href|src)=")data:[^"]+')
_SHARED_TRAITS = ("_esm", "_css", "_art")


def register(app: Sphinx) -> None:
    app.connect("html-page-context", _prepare_page)


def _prepare_page(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], _doctree: nodes.document | None
) -> None:
    art = context["pathto"](ART, resource=True)
    context["body"] = _INLINE_ART.sub(lambda hit: f"{hit[1]}{art}/{hit[2]}.svg", context.get("body", ""))
    context["words"] = section(app.config.language, "site")
    context["assets"] = context["pathto"](ASSETS, resource=True)
    context["art"] = art
    context["edition"] = context["pathto"](
        f"{edition_prefix(app.env)}index.html", resource=True
    ).removesuffix("index.html")
    context["app_words"] = app_words(context["body"], app.config.language)
    context["widget_state"] = _widget_state(app, page)


def _widget_state(app: Sphinx, page: str) -> str:
    """The state that myst-nb kept from the page's kernel, as JSON that is safe inside a script element."""
    scripts = getattr(app.env, "nb_metadata", {}).get(page, {}).get("js_files", {})
    if "ipywidgets_state" not in scripts:
        return ""
    _, attributes = scripts["ipywidgets_state"]
    states = {
        model: {trait: value for trait, value in widget["state"].items() if trait not in _SHARED_TRAITS}
        for model, widget in json.loads(attributes["body"])["state"].items()
        if widget["model_module"] == "anywidget"
    }
    return script_json(states)
