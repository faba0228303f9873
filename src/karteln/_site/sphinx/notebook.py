"""A page with `download: true` in its front matter is also written as a notebook, beside its HTML."""

from pathlib import Path

import nbformat
from myst_nb.core.read import read_myst_markdown_notebook
from sphinx.application import Sphinx


def register(app: Sphinx) -> None:
    app.connect("build-finished", _write_notebooks)


def _write_notebooks(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    for page, metadata in app.env.metadata.items():
        if "download" in metadata:
            notebook = read_myst_markdown_notebook(Path(app.env.doc2path(page)).read_text(encoding="utf-8"))
            notebook.metadata = {"kernelspec": notebook.metadata["kernelspec"]}
            nbformat.write(notebook, Path(app.outdir, f"{page}.ipynb"))  # type: ignore[no-untyped-call]
