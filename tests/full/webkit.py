"""WebKitGTK, which has Safari's engine, driven over WebDriver on a virtual screen."""

import json
import socket
from contextlib import contextmanager
from http.client import HTTPConnection

from tests.full.processes import once_ready, running
from tests.full.tab import PATIENCE, DriverError, Tab
from tools.other_browsers import WEBKIT_DRIVER, XVFB

# The driver gives no access to the console, so a page listens for errors from the first script on.
_LISTENING = """
    if (!window.faults) {
        window.faults = [];
        addEventListener("error", (event) => faults.push(event.message));
        addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
    }"""
# With its usual padding, the toolbar keeps the window wider than a phone.
_NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0 }"


@contextmanager
def webkit(folder):
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text(_NARROW_TOOLBAR)
    screen_log, log = folder / "xvfb.log", folder / "webkit.log"
    with running([XVFB.path(), "-displayfd", "1", "-screen", "0", "1600x1200x24"], screen_log) as screen:
        [display] = once_ready(
            screen,
            screen_log,
            lambda: [line for line in screen_log.read_text().split("\n") if line.isdigit()],
        )
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        variables = {"DISPLAY": f":{display}", "GDK_BACKEND": "x11", "HOME": str(folder)}
        variables |= {"XDG_CONFIG_HOME": str(folder)}
        # With no graphics card, drawing directly is much quicker.
        variables |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        with running([WEBKIT_DRIVER.path(), f"--port={port}"], log, **variables) as driver:
            once_ready(driver, log, lambda: _send(port, "status"))
            yield _WebKitTab(port)


def _send(port, path, body=None):
    connection = HTTPConnection("127.0.0.1", port, timeout=2 * PATIENCE)
    try:
        connection.request(*(("GET", f"/{path}") if body is None else ("POST", f"/{path}", json.dumps(body))))
        response = connection.getresponse()
        value = json.load(response)["value"]
    finally:
        connection.close()
    if response.status != 200:
        raise DriverError(value)
    return value


class _WebKitTab(Tab):
    def __init__(self, port):
        super().__init__()
        self._port = port
        self._session = _send(port, "session", {"capabilities": {}})["sessionId"]

    def _send(self, path, body=None):
        return _send(self._port, f"session/{self._session}/{path}", body)

    def _navigate(self, address):
        self._send("url", {"url": address})

    def _evaluate(self, expression):
        script = f"{_LISTENING} return {expression}.then((value) => [value, ...faults.splice(0)])"
        value, *faults = self._send("execute/sync", {"script": script, "args": []})
        self.faults += faults
        return value

    def _perform(self, source):
        self._send("actions", {"actions": [source]})

    def _screenshot(self):
        return self._send("screenshot")

    def resize(self, width, height):
        toolbar = self.call("() => outerHeight - innerHeight")
        self._send("window/rect", {"width": width, "height": height + toolbar})
