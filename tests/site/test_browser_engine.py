"""What the browser gets is complete, as far as that can be told without a browser."""

import ast
import subprocess
import sys
from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec
from io import BytesIO
from zipfile import ZipFile

import pytest

from karteln._site.browser_engine import engine_files


@pytest.fixture(scope="module")
def files():
    return engine_files()


def sources_in(data):
    archive = ZipFile(BytesIO(data))
    return {
        name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): archive.read(name)
        for name in archive.namelist()
        if name.endswith(".py")
    }


def imported_by(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def is_compiled(module):
    """Pyodide has such modules inside its interpreter, and not in its library."""
    return module in sys.builtin_module_names or (
        module in sys.stdlib_module_names and isinstance(find_spec(module).loader, ExtensionFileLoader)
    )


def test_the_engine_imports_nothing_that_was_left_out_of_the_standard_library(files):
    engine, library = sources_in(files["karteln.zip"]), sources_in(files["python_stdlib.zip"])
    # Python itself makes collections.abc out of _collections_abc.
    present = {*engine, *library, "collections.abc"}
    missing = [
        (name, module)
        for name, source in engine.items()
        for module in imported_by(source)
        if module not in present and not is_compiled(module)
    ]
    assert "unittest" not in present
    assert not is_compiled("unittest")
    assert missing == []


def test_every_module_of_the_engine_loads_without_any_installed_package(files, tmp_path):
    ZipFile(BytesIO(files["karteln.zip"])).extractall(tmp_path)
    modules = list(sources_in(files["karteln.zip"]))
    assert "karteln._coach.own.handler" in modules
    command = [sys.executable, "-E", "-S", "-c", f"import {', '.join(modules)}"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
