"""Decides which pages are read, and when they are read again."""

import hashlib
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

import karteln
from karteln._site.files import is_stray

_AFTER_THE_CONTENTS = 950  # sphinx-external-toc sets the root page at 900


def register(app: Sphinx) -> None:
    # Sphinx reads every page again when a value marked "env" changes.
    app.add_config_value("karteln_fingerprint", _fingerprint(), "env")
    app.connect("config-inited", _read_only_the_edition, priority=_AFTER_THE_CONTENTS)


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for path in sorted(Path(karteln.__file__).parent.rglob("*")):
        if path.suffix in (".py", ".toml", ".svg") and not is_stray(path):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def _read_only_the_edition(_app: Sphinx, config: Config) -> None:
    config.include_patterns = [config.root_doc.removesuffix("index") + "**"]
