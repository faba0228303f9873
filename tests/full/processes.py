import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

from tests.full.tab import PATIENCE


@contextmanager
def running(command, log, **variables):
    """A program that ends with all its children, and writes all that it prints to the file `log`."""
    with (
        log.open("w") as output,
        subprocess.Popen(
            command, stdout=output, stderr=output, env=os.environ | variables, start_new_session=True
        ) as process,
    ):
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def once_ready(process, log, look):
    """The first true result of `look`, which may fail while the program starts."""
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError):
            if found := look():
                return found
        time.sleep(0.1)
    raise AssertionError(f"{process.args[0]} did not start:\n{log.read_text()}")
