import ast
import subprocess
import sys

import pytest

from tests.deals import ROOT

PACKAGE = ROOT / "src" / "karteln"
# Each may import only itself and those before it. The empty name is the package's own __init__.
IN_THE_BROWSER = [
    "_core",
    "_records",
    "_wording",
    "_table",
    "_bots",
    "_play",
    "_editor",
    "_course",
    "_messages",
    "_api",
    "",
]
LAYERS = [*IN_THE_BROWSER, "_bundle", "widgets", "_print", "_teaching", "_games", "_site", "_cli", "__main__"]


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_those_below_it(layer):
    folder = PACKAGE / layer
    paths = (
        list(folder.rglob("*.py")) if layer and folder.is_dir() else [PACKAGE / f"{layer or '__init__'}.py"]
    )
    for path in paths:
        for module in imported_by(path):
            package, _, rest = module.partition(".")
            if rest.startswith("_games"):
                continue
            if package == "karteln":
                assert LAYERS.index(rest.partition(".")[0]) <= LAYERS.index(layer), f"{path} imports {module}"
            elif layer in IN_THE_BROWSER:
                assert package in sys.stdlib_module_names, f"{path} imports {module}"


def test_every_module_is_in_a_layer():
    tops = {path.relative_to(PACKAGE).parts[0].removesuffix(".py") for path in PACKAGE.rglob("*.py")}
    assert tops - {"__init__"} == set(LAYERS) - {""}


def test_the_engine_runs_without_any_installed_package():
    code = "import karteln; print(karteln.new_game('bieten', seed=1)._repr_svg_()[:4])"
    result = subprocess.run(
        [sys.executable, "-S", "-c", code], cwd=PACKAGE.parent, capture_output=True, text=True
    )
    assert result.stdout == "<svg\n", result.stderr
