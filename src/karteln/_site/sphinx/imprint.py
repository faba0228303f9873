"""The page that says who hosts the book. It is there only if they have set its text."""

import os
from collections.abc import Iterator
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

_PAGE = "imprint"


def register(app: Sphinx) -> None:
    app.add_config_value("karteln_imprint", "", "html", types=[str])
    app.connect("config-inited", _prefer_the_environment)
    app.connect("html-collect-pages", _imprint_page)


def _prefer_the_environment(_app: Sphinx, config: Config) -> None:
    """Whoever installed a wheel has no _config.yml to edit."""
    config.karteln_imprint = os.environ.get("KARTELN_IMPRINT", "").strip() or config.karteln_imprint or ""


def _imprint_page(app: Sphinx) -> Iterator[tuple[str, dict[str, str], str]]:
    if app.config.karteln_imprint:
        yield _PAGE, {}, f"{_PAGE}.html"
    else:
        Path(app.outdir, f"{_PAGE}.html").unlink(missing_ok=True)  # from an earlier build
