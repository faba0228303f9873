"""Firefox, driven over WebDriver BiDi, which it speaks by itself. Playwright needs a patched Firefox."""

import json
import re
from contextlib import closing, contextmanager
from itertools import count

import websocket

from tests.full.processes import once_ready, running
from tests.full.tab import PATIENCE, DriverError, Tab
from tools.other_browsers import FIREFOX

# What Firefox logs if a font, or a file from the kept book, is still loading when the test leaves the page.
_CANCELLED = re.compile(
    "status=2152398850|Failed to load ‘’. A ServiceWorker intercepted the request and encountered"
)


@contextmanager
def firefox(folder):
    log = folder / "firefox.log"
    command = [FIREFOX.path(), "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port=0"]
    with running(command, log, HOME=str(folder)) as process:
        address = once_ready(process, log, lambda: re.search(r"listening on (ws://\S+)\n", log.read_text()))
        line = websocket.create_connection(
            f"{address[1]}/session", 2 * PATIENCE, suppress_origin=True, http_no_proxy=["127.0.0.1"]
        )
        with closing(line):
            yield _FirefoxTab(line)


class _FirefoxTab(Tab):
    def __init__(self, line):
        super().__init__()
        self._line, self._numbers = line, count()
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._context = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        number = next(self._numbers)
        self._line.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._line.recv())).get("id") != number:
            if reply["params"]["level"] == "error" and not _CANCELLED.search(reply["params"]["text"]):
                self.faults.append(reply["params"]["text"])
        if reply["type"] == "error":
            raise DriverError(reply["message"])
        return reply["result"]

    def _navigate(self, address):
        self._send("browsingContext.navigate", context=self._context, url=address, wait="complete")

    def _evaluate(self, expression):
        target = {"context": self._context}
        outcome = self._send("script.evaluate", expression=expression, target=target, awaitPromise=True)
        if outcome["type"] == "exception":
            raise DriverError(outcome["exceptionDetails"]["text"])
        return outcome["result"]["value"]

    def _perform(self, source):
        self._send("input.performActions", context=self._context, actions=[source])

    def _screenshot(self):
        return self._send("browsingContext.captureScreenshot", context=self._context)["data"]

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self._context, viewport=viewport)
