"""Runs inside Pyodide, and compiles the modules of the standard library that go to the browser.

Compiling them anew would be most of the work of each start.
"""

import ast
import importlib.util
import marshal
import re
import sys
from zipfile import ZipFile

# What the engine needs beyond the modules that Pyodide loads by booting.
ALSO_NEEDED = [
    *(
        "difflib",
        "html",
        "importlib.readers",
        "importlib.resources",
        "importlib.resources._adapters",
        "tomllib",
    ),
    *("encodings.ascii", "encodings.utf_8_sig"),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
]

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
# The magic number, and "no need to look for the source".
HEADER = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)
COMMENT_BLOCK = re.compile(r"(?:^[ \t]*#.*\n)+", re.MULTILINE)
NOTICE = re.compile(r"copyright|licen[cs]e|\(c\) \d", re.IGNORECASE)


def loaded_sources() -> dict[str, str]:
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = {spec.origin for spec in specs if spec and spec.origin and spec.origin.startswith(LIBRARY)}
    with ZipFile(LIBRARY) as archive:
        names = sorted(origin.removeprefix(f"{LIBRARY}/") for origin in origins)
        return {name: archive.read(name).decode() for name in names}


def compiled(name: str, source: str) -> bytes:
    # Pyodide's own modules read their docstrings.
    optimize = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
    return HEADER + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=optimize))


def notices(name: str, source: str) -> str:
    remarks = [ast.get_docstring(ast.parse(source)) or "", *COMMENT_BLOCK.findall(source)]
    return "".join(f"{name}\n{remark}\n\n" for remark in remarks if NOTICE.search(remark))


def compiled_library() -> dict[str, bytes]:
    for name in ALSO_NEEDED:
        importlib.import_module(name)
    sources = loaded_sources()
    files = {f"{name}c": compiled(name, source) for name, source in sources.items()}
    return files | {"NOTICES.txt": "".join(notices(*module) for module in sources.items()).encode()}
