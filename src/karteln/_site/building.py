"""Builds each edition with Jupyter Book, and assembles the site."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from karteln._wording.catalogue import DEFAULT_LANGUAGE, languages

_PACKAGE = Path(__file__).parents[1]
_INSTALLED_BOOK = _PACKAGE / "_book"
_MANIFEST = ".karteln-files"
_PROGRESS = re.compile(r"(reading sources|writing output)\.\.\. \[\s*(\d+)%\] ([\w/-]+)")
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_FRONT_DOOR = f"""<!doctype html>
<html lang="{DEFAULT_LANGUAGE}"><meta charset="utf-8"><title>Karteln</title><link rel="icon" href="data:,">
<meta http-equiv="refresh" content="0; url={DEFAULT_LANGUAGE}/index.html">
<a href="{DEFAULT_LANGUAGE}/index.html">Karteln</a></html>
"""


class SiteError(Exception):
    """The site cannot be built or served; the message says why."""


def project_root() -> Path:
    """The folder with _config.yml: inside the package in a wheel, and else the checkout."""
    return _INSTALLED_BOOK if _INSTALLED_BOOK.is_dir() else _PACKAGE.parents[1]


def work_folder() -> Path:
    if not _INSTALLED_BOOK.is_dir():
        return project_root() / "_build"
    from platformdirs import user_cache_path  # not needed for `karteln replay`

    return user_cache_path("karteln")


def editions() -> list[str]:
    return [language for language in languages() if (project_root() / "book" / language).is_dir()]


def build_site(folder: Path) -> None:
    try:
        earlier = _claim(folder)
        files = {
            Path(language, path.relative_to(html)): path
            for language in editions()
            for html in [_build_edition(language)]
            for path in html.rglob("*")
            if path.is_file()
        }
        for stale in earlier - files.keys():
            (folder / stale).unlink(missing_ok=True)
        (folder / _MANIFEST).write_text(
            "".join(f"{name.as_posix()}\n" for name in sorted(files)), encoding="utf-8"
        )
        for name, source in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / name)
        (folder / "index.html").write_text(_FRONT_DOOR, encoding="utf-8")
        # Without this file, GitHub Pages leaves out folders whose names start with an underscore.
        (folder / ".nojekyll").touch()
    except OSError as error:
        raise SiteError(f"Cannot write {error.filename or folder}: {error.strerror}.") from None
    print(f"The site is in {folder}", flush=True)


def _claim(folder: Path) -> set[Path]:
    """Make sure that the folder is ours, and return the files that an earlier build put there."""
    manifest = folder / _MANIFEST
    if not manifest.exists():
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise SiteError(f"{folder} holds other files. Choose an empty or a new folder.")
        manifest.touch()
    listed = set(map(Path, manifest.read_text(encoding="utf-8").splitlines()))
    return listed & {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def _build_edition(language: str) -> Path:
    root, work = project_root(), work_folder() / "editions" / language
    work.mkdir(parents=True, exist_ok=True)
    # With the edition as its source folder, Jupyter Book puts the pages at the top of its output.
    contents = (root / "_toc.yml").read_text(encoding="utf-8").replace(f"book/{DEFAULT_LANGUAGE}/", "")
    toc = work / "_toc.yml"
    if not toc.exists() or toc.read_text(encoding="utf-8") != contents:
        shutil.rmtree(work / "_build", ignore_errors=True)  # or pages that left the contents would linger
        toc.write_text(contents, encoding="utf-8")
    config = work / "_config.yml"
    settings = (root / "_config.yml").read_text(encoding="utf-8")
    config.write_text(
        settings.replace(f"language: {DEFAULT_LANGUAGE}", f"language: {language}"), encoding="utf-8"
    )
    print(f"Building the book ({language}). The first time, this takes a minute or two.", flush=True)
    options: list[str | Path] = ["--config", config, "--toc", toc, "--path-output", work]
    _run_jupyter_book(["build", root / "book" / language, *options])
    return work / "_build" / "html"


def _run_jupyter_book(arguments: list[str | Path]) -> None:
    command = [sys.executable, "-u", "-c", "from jupyter_book.cli.main import main; main()", *arguments]
    log = []
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    ) as process:
        for line in process.stdout or ():
            log.append(_COLOUR.sub("", line))
            if progress := _PROGRESS.match(log[-1]):
                print(f"  {progress[1]} {progress[2]:>3}%  {progress[3]}", flush=True)
    if process.returncode:
        sys.stderr.writelines(log)
        raise SiteError("The book did not build. Jupyter Book's messages are above.")
