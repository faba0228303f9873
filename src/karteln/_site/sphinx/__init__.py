"""The Sphinx extension that _config.yml loads."""

from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from karteln._site.sphinx import (
    answers,
    assets,
    freshness,
    gallery,
    glossary,
    house_rules,
    notebook,
    pages,
    pictures,
)


def setup(app: Sphinx) -> ExtensionMetadata:
    # Jupyter Book has no setting for this, and a plain build must fail on a warning too.
    app.warningiserror = True
    app.add_html_theme("karteln", str(Path(__file__).parents[1] / "theme"))
    for part in (answers, assets, freshness, gallery, glossary, house_rules, notebook, pages, pictures):
        part.register(app)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
