"""The files with which the engine runs in a browser: Pyodide, part of its standard library, and Karteln."""

import json
import shutil
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from karteln._bundle import bundled
from karteln._site.slimming import slimmed

_PACKAGE = Path(__file__).parents[1]
_NOT_IN_THE_BROWSER = {"_sheets", "_site", "_static", "widgets", "_cli.py", "_bundle.py", "__main__.py"}

# What Pyodide and the engine import. A browser test plays every game on just these.
_STANDARD_LIBRARY = frozenset(
    """
    __future__ _collections_abc _colorize _opcode_metadata _py_warnings _pyodide _sitebuiltins _ssl
    _weakrefset abc annotationlib ast asyncio base64 bisect bz2 codecs codeop collections compression
    concurrent contextlib contextvars copy copyreg dataclasses datetime difflib dis encodings enum fnmatch
    functools genericpath glob heapq html importlib inspect io json keyword linecache locale logging lzma
    ntpath opcode operator os pathlib posixpath pyodide random re reprlib selectors shutil signal site socket
    ssl stat string struct subprocess tempfile textwrap threading token tokenize tomllib traceback types
    typing warnings weakref zipfile zipimport
    """.split()  # noqa: SIM905
)
_ENCODINGS = {"__init__", "aliases", "ascii", "cp437", "cp1252", "utf_8", "utf_16"}
_UNUSED_PARTS = ("asyncio/windows_", "importlib/metadata/", "logging/config", "logging/handlers")


def write_engine(folder: Path) -> None:
    pyodide = bundled("pyodide")
    folder.mkdir(parents=True, exist_ok=True)
    # Not every host knows that .mjs is JavaScript.
    for script in pyodide.glob("*.mjs"):
        shutil.copyfile(script, folder / f"{script.stem}.js")
    shutil.copyfile(pyodide / "pyodide.asm.wasm", folder / "pyodide.asm.wasm")
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    (folder / "pyodide-lock.json").write_text(json.dumps({**lock, "packages": {}}), encoding="utf-8")
    with ZipFile(pyodide / "python_stdlib.zip") as library:
        kept = [name for name in library.namelist() if _is_needed(PurePosixPath(name))]
        _write_zip(folder / "python_stdlib.zip", ((name, library.read(name)) for name in kept))
    _write_zip(folder / "karteln.zip", _engine_files())
    fetched = ("pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip", "karteln.zip")
    sizes = {name: (folder / name).stat().st_size for name in fetched}
    (folder / "sizes.json").write_text(json.dumps(sizes), encoding="utf-8")


def _is_needed(path: PurePosixPath) -> bool:
    if path.parts[0] == "encodings":
        return path.stem in _ENCODINGS
    return path.parts[0].removesuffix(".py") in _STANDARD_LIBRARY and not str(path).startswith(_UNUSED_PARTS)


def _engine_files() -> Iterable[tuple[str, bytes]]:
    for path in sorted(_PACKAGE.rglob("*")):
        name = path.relative_to(_PACKAGE)
        if path.suffix in (".py", ".toml") and name.parts[0] not in _NOT_IN_THE_BROWSER:
            yield f"karteln/{name.as_posix()}", path.read_bytes()


def _write_zip(path: Path, files: Iterable[tuple[str, bytes]]) -> None:
    with ZipFile(path, "w") as archive:
        for name, data in files:
            # With no dates in it, the same sources give the same file.
            archive.writestr(ZipInfo(name), _without_remarks(name, data), ZIP_DEFLATED, compresslevel=9)


def _without_remarks(name: str, data: bytes) -> bytes:
    # Pyodide's own modules read their docstrings.
    if not name.endswith(".py") or name.startswith(("pyodide/", "_pyodide/")):
        return data
    return slimmed(data.decode().replace("\r\n", "\n")).encode()
