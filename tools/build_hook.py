"""Bundles the front end while the package is built, and puts the book into a wheel."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FrontEndHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name != "wheel":
            return
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit(
                "Installing Karteln from source needs Node.js 20 or later, but npm was not found."
            )
        subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=self.root, check=True)
        subprocess.run(
            [npm, "run", "build"], cwd=self.root, check=True, env=os.environ | {"PYTHON": sys.executable}
        )
        if version != "editable":
            root = Path(self.root)
            for path in (root / "_config.yml", root / "_toc.yml", *root.glob("book/**/*")):
                name = path.relative_to(root).as_posix()
                # Hatch does not apply .gitignore to what is forced in.
                if path.is_file() and not self.build_config.path_is_excluded(name):
                    build_data["force_include"][str(path)] = f"karteln/_book/{name}"
