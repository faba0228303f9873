"""Finds Firefox, WebKit and their drivers for tests/full. As a script, it installs those that are missing."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

_FROM_CONDA = Path(__file__).parents[1] / "_build" / "geckodriver"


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


FIREFOX = Program("FIREFOX", ("firefox-esr", "firefox"), "firefox-esr")
GECKODRIVER = Program("GECKODRIVER", ("geckodriver", str(_FROM_CONDA / "bin/geckodriver")), "geckodriver")
WEBKIT_DRIVER = Program("WEBKIT_DRIVER", ("WebKitWebDriver",), "webkit2gtk-driver")
XVFB = Program("XVFB", ("Xvfb",), "xvfb")


def main() -> None:
    from_debian = (FIREFOX, WEBKIT_DRIVER, XVFB)
    missing = [program.package for program in from_debian if not program.find()]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-q"])
        subprocess.run(["apt-get", "install", "-qy", "--no-install-recommends", *missing], env=unattended)
    # Debian 12 has no geckodriver.
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda and not GECKODRIVER.find():
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.run(
            [conda, "create", "--yes", "--quiet", "--prefix", str(_FROM_CONDA), *channel, "geckodriver"]
        )
    for program in (*from_debian, GECKODRIVER):
        print(f"{program.package}: {program.path()}")


if __name__ == "__main__":
    main()
