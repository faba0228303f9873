import re
import signal
import subprocess
import sys
from functools import cache
from urllib.parse import unquote, urlsplit
from urllib.request import ProxyHandler, build_opener

import nbformat
from bs4 import BeautifulSoup
from nbclient import NotebookClient

from karteln._cli import main
from karteln._wording.glossary import terms


@cache
def parsed(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def test_every_link_and_picture_leads_somewhere_and_nothing_loads_from_elsewhere(site):
    checked = 0
    for page in site.rglob("*.html"):
        for element in parsed(page).select("[href], [src]"):
            address = urlsplit(element.get("href") or element["src"])
            if address.scheme:
                assert element.name == "a" or address.scheme == "data", f"{page}: {element}"
                continue
            target = (page.parent / unquote(address.path)).resolve() if address.path else page
            assert target.is_file(), f"{page}: {element}"
            assert target.is_relative_to(site)
            assert not address.fragment or parsed(target).find(id=address.fragment), f"{page}: {element}"
            checked += 1
    assert checked > 1000


def test_pages_carry_neither_the_script_nor_the_art(site):
    for page in site.rglob("*.html"):
        assert not re.search(r'"_esm"|"_css"|"_art"|data:image', page.read_text("utf-8")), page


def test_the_glossary_links_each_call_to_a_step_where_it_is_said(site):
    glossary = parsed(site / "en" / "glossary.html")
    for term in terms().values():
        entry = glossary.find(id=f"term-{term.key}")
        assert term.german in entry.text
        if term.moves:
            page, _, step = entry.select_one("a.heard")["href"].partition("#")
            assert parsed(site / "en" / page).find(id=step).q.text == f"{term.said}!"


def test_the_downloaded_notebook_runs_by_itself(site, tmp_path):
    notebook = nbformat.read(site / "en" / "programmers.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    last = [cell for cell in notebook.cells if cell.cell_type == "code"][-1]
    assert "application/vnd.jupyter.widget-view+json" in last.outputs[0].data


def test_the_site_keeps_the_notices_of_what_it_bundles(site):
    notices = (site / "en/_static/karteln/notices.txt").read_text("utf-8")
    for holder in (
        "Nunito Project Authors (",
        "Fraunces Project Authors (",
        "License for Sphinx",
        "MIT License",
    ):
        assert holder in notices


def test_building_again_removes_only_its_own_stale_files(site, tmp_path, capsys):
    (tmp_path / "en").mkdir()
    for name in ("en/old.html", "CNAME"):
        (tmp_path / name).touch()
    (tmp_path / ".karteln-files").write_text("en/old.html\n")
    assert main(["build", str(tmp_path)]) == 0
    assert [(tmp_path / name).exists() for name in ("en/old.html", "CNAME", "en/index.html")] == [
        False,
        True,
        True,
    ]
    assert "Building the book" in capsys.readouterr().out


def test_serve_prints_its_address_and_serves_the_book(site):
    command = [sys.executable, "-m", "karteln", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(
                hit[0] for line in server.stdout if (hit := re.search(r"http://127\.0\.0\.1:\d+/", line))
            )
            with build_opener(ProxyHandler({})).open(f"{address}en/bieten/index.html") as response:
                assert b"<h1>Bieten" in response.read()
        finally:
            server.send_signal(signal.SIGTERM)
