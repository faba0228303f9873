"""Bundles the front end while the package is built, and puts the book into a wheel."""

import shutil
import subprocess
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
        subprocess.run([npm, "run", "build"], cwd=self.root, check=True)
        if version != "editable":
            for name in ("book", "_config.yml", "_toc.yml"):
                build_data["force_include"][str(Path(self.root, name))] = f"karteln/_book/{name}"
