"""How long `karteln build` takes from nothing, and after one page has been edited."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from karteln._site.building import project_root

EDITED = "book/en/bieten/deals/bluff.md"


def _seconds_to_build(copy: Path) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "karteln", "build", str(copy / "site")]
    subprocess.run(
        command, env=os.environ | {"PYTHONPATH": str(copy / "src")}, check=True, capture_output=True
    )
    return time.perf_counter() - start


def table() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        copy = Path(folder)
        for name in ("src", "book"):
            shutil.copytree(project_root() / name, copy / name)
        for name in ("_config.yml", "_toc.yml"):
            shutil.copy(project_root() / name, copy)
        yield "| Build | Seconds |"
        yield "|---|--:|"
        yield f"| Clean, both editions with their PDFs | {_seconds_to_build(copy):.0f} |"
        with (copy / EDITED).open("a", encoding="utf-8") as page:
            page.write("\nOne more sentence.\n")
        yield f"| After editing one example deal's page | {_seconds_to_build(copy):.0f} |"
