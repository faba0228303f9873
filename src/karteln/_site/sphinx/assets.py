"""The site's one copy of the script, the styles and the card art."""

import shutil
from importlib.metadata import files
from pathlib import Path

from sphinx.application import Sphinx

from karteln._bundle import bundled
from karteln._drawing.art import all_art
from karteln._site.browser_engine import write_engine

ASSETS = "_static/karteln"
ART = f"{ASSETS}/cards"


def register(app: Sphinx) -> None:
    app.connect("build-finished", _write_assets)


def _write_assets(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    shutil.copytree(bundled("site"), Path(app.outdir, ASSETS), dirs_exist_ok=True)
    with Path(app.outdir, ASSETS, "notices.txt").open("a", encoding="utf-8") as notices:
        notices.write(f"\n{'=' * 72}\n\n{_sphinx_licence()}")
    write_engine(Path(app.outdir, ASSETS, "engine"))
    for name, svg in all_art().items():
        path = Path(app.outdir, ART, f"{name}.svg")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(svg, encoding="utf-8")


def _sphinx_licence() -> str:
    return next(file for file in files("sphinx") or () if file.name.startswith("LICENSE")).read_text("utf-8")
