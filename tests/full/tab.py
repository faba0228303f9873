"""What a test does in a tab, whichever browser it belongs to. Clicks and keys are real input, not scripts."""

import base64
import json
import time
from abc import ABC, abstractmethod

PATIENCE = 180  # seconds; Pyodide starts slowly on a busy machine

KEYS = {"Enter": "\ue007", "PageUp": "\ue00e", "ArrowRight": "\ue014"}

# The middle of an element, once it has come to rest where a finger would reach it.
_AIM = """async (css, text) => {
    const find = () => [...document.querySelectorAll(css)]
        .find((one) => one.getClientRects().length && one.textContent.includes(text));
    const middle = () => {
        const box = find()?.getClientRects()[0];
        return box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    };
    const reaches = (point) => point && find().contains(document.elementFromPoint(...point));
    if (document.fonts.status !== "loaded") return null;
    if (!reaches(middle())) find()?.scrollIntoView({ block: "center", behavior: "instant" });
    const before = middle();
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return `${before}` === `${middle()}` && reaches(before) && !find().disabled ? before : null;
}"""


class DriverError(Exception):
    """The browser refused a command, or a script threw."""


class Tab(ABC):
    def __init__(self):
        self.faults = []
        """The errors that the pages' scripts have reported."""

    @abstractmethod
    def _navigate(self, address): ...

    @abstractmethod
    def _evaluate(self, expression):
        """The string that the expression promises."""

    @abstractmethod
    def _perform(self, source):
        """Performs the WebDriver actions of one input source."""

    @abstractmethod
    def _screenshot(self): ...

    @abstractmethod
    def resize(self, width, height): ...

    def leave(self):
        self._navigate("about:blank")

    def goto(self, address):
        self.leave()  # or a new fragment alone would not load the page again
        self._navigate(address)

    def call(self, function, *arguments):
        called = f"({function})(...{json.dumps(arguments)})"
        return json.loads(self._evaluate(f"(async () => JSON.stringify((await {called}) ?? null))()"))

    def wait(self, function, *arguments):
        """The function's first true result. An error counts as false, since the page may be changing."""
        deadline, last = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            try:
                if last := self.call(function, *arguments):
                    return last
            except DriverError as error:
                last = error
            time.sleep(0.1)
        page = self.call("() => [location.href, document.querySelector('main')?.innerText.slice(0, 600)]")
        raise AssertionError(f"{function} with {arguments} still gave {last!r} on {page}")

    def see(self, css, text=""):
        """Waits for an element that holds the text, and returns all of its text."""
        found = """(css, text) => [...document.querySelectorAll(css)]
            .filter((one) => one.getClientRects().length && one.textContent.includes(text))
            .map((one) => [one.textContent])[0]"""
        return self.wait(found, css, text)[0]

    def click(self, css, text=""):
        x, y = self.wait(_AIM, css, text)
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
        self._perform({"type": "pointer", "id": "mouse", "actions": steps})

    def press(self, *keys):
        steps = [{"type": step, "value": KEYS.get(key, key)} for key in keys for step in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keyboard", "actions": steps})

    def screenshot(self):
        return base64.b64decode(self._screenshot())
