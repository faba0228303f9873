import ast
from io import BytesIO
from zipfile import ZipFile

from karteln._bundle import bundled
from karteln._site.browser_engine import engine_files


def modules_in(archive):
    return {name.split("/")[0].removesuffix(".py") for name in archive.namelist()}


def imported_at_the_top(source):
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and not statement.level:
            yield statement.module


def test_the_engine_imports_nothing_that_was_left_out_of_the_standard_library():
    files = engine_files()
    with ZipFile(bundled("pyodide/python_stdlib.zip")) as whole:
        left_out = modules_in(whole) - modules_in(ZipFile(BytesIO(files["python_stdlib.zip"])))
    engine = ZipFile(BytesIO(files["karteln.zip"]))
    missing = [
        (name, module)
        for name in engine.namelist()
        if name.endswith(".py")
        for module in imported_at_the_top(engine.read(name))
        if module.split(".")[0] in left_out
    ]
    assert "unittest" in left_out
    assert missing == []
