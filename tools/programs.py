"""Finds and installs the programs that the tests need beside pip's and npm's packages."""

import os
import shutil
import subprocess
from typing import NamedTuple


class Program(NamedTuple):
    setting: str
    """The environment variable that may hold its path."""
    commands: tuple[str, ...]
    package: str

    def find(self) -> str | None:
        candidates = [os.environ[self.setting]] if self.setting in os.environ else self.commands
        return next(filter(None, map(shutil.which, candidates)), None)

    def path(self) -> str:
        if path := self.find():
            return path
        raise SystemExit(f"Install {self.package}, or set {self.setting} to the path of {self.commands[0]}.")


def install_from_debian(*programs: Program, lean: bool = True) -> None:
    """Those that are missing. It takes apt-get and root, and does nothing without them."""
    missing = [program.package for program in programs if not program.find()]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        options = ["--no-install-recommends"] if lean else []
        subprocess.run(["apt-get", "update", "-q"])
        subprocess.run(["apt-get", "install", "-qy", *options, *missing], env=unattended)
