"""A plain build holds the shared files itself. `karteln build` puts one copy beside its editions."""

from pathlib import Path

from sphinx.application import Sphinx

from karteln._site.files import write_folder
from karteln._site.shared_files import shared_files


def register(app: Sphinx) -> None:
    # The languages of the site that this edition is a part of; none in a plain build.
    app.add_config_value("karteln_editions", [], "html")
    app.connect("build-finished", _write_assets)


def _write_assets(app: Sphinx, error: Exception | None) -> None:
    if not error and not app.config.karteln_editions:
        write_folder(Path(app.outdir), shared_files())
