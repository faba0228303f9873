"""Finds espeak-ng, which checks the respellings. As a script, it installs it where it is missing."""

import shutil
import subprocess

from tools.programs import Program, install_from_debian

ESPEAK = Program("ESPEAK", ("espeak-ng",), "espeak-ng")


def main() -> None:
    install_from_debian(ESPEAK)
    if not ESPEAK.find() and shutil.which("brew"):
        subprocess.run(["brew", "install", ESPEAK.package])
    print(f"{ESPEAK.package}: {ESPEAK.path()}")


if __name__ == "__main__":
    main()
