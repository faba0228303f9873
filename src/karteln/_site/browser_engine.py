"""The files with which the engine runs in a browser: Pyodide, part of its standard library, and Karteln."""

import json
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from karteln._bundle import bundled
from karteln._site.files import Files, read_folder, zipped
from karteln._site.slimming import slimmed

_PACKAGE = Path(__file__).parents[1]
_NOT_IN_THE_BROWSER = {
    "_book",
    "_sheets",
    "_site",
    "_static",
    "widgets",
    "_cli.py",
    "_bundle.py",
    "__main__.py",
}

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
_UNUSED_PARTS = (
    "asyncio/windows_",
    "importlib/metadata/",
    "logging/config",
    "logging/handlers",
)


def engine_files() -> Files:
    pyodide = read_folder(bundled("pyodide"))
    with ZipFile(bundled("pyodide/python_stdlib.zip")) as archive:
        library = {name: archive.read(name) for name in archive.namelist() if _is_needed(PurePosixPath(name))}
    fetched = {
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "pyodide-lock.json": json.dumps(json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}).encode(),
        "python_stdlib.zip": _slim_zip(library),
        "karteln.zip": _slim_zip(_karteln()),
    }
    # Not every host knows that .mjs is JavaScript.
    scripts = {f"{name}.js": pyodide[f"{name}.mjs"] for name in ("pyodide", "pyodide.asm")}
    sizes = {name: len(data) for name, data in fetched.items()}
    return fetched | scripts | {"sizes.json": json.dumps(sizes).encode()}


def _is_needed(path: PurePosixPath) -> bool:
    if path.parts[0] == "encodings":
        return path.stem in _ENCODINGS
    return path.parts[0].removesuffix(".py") in _STANDARD_LIBRARY and not str(path).startswith(_UNUSED_PARTS)


def _karteln() -> Files:
    return {
        f"karteln/{name.as_posix()}": path.read_bytes()
        for path in sorted(_PACKAGE.rglob("*"))
        for name in [path.relative_to(_PACKAGE)]
        if path.suffix in (".py", ".toml") and name.parts[0] not in _NOT_IN_THE_BROWSER
    }


def _slim_zip(files: Files) -> bytes:
    return zipped({name: _without_remarks(name, data) for name, data in files.items()})


def _without_remarks(name: str, data: bytes) -> bytes:
    # Pyodide's own modules read their docstrings.
    if not name.endswith(".py") or name.startswith(("pyodide/", "_pyodide/")):
        return data
    return slimmed(data.decode().replace("\r\n", "\n")).encode()
