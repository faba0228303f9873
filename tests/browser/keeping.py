"""Using the page that keeps the book, as a reader does."""

from contextlib import contextmanager

from tests.browser.screens import PHONE


@contextmanager
def device(browser):
    """A tab in a browser of its own. Requests may fail here, but a script's error fails the test."""
    faults = []
    with browser.new_context(**PHONE) as context:
        context.set_default_timeout(120_000)
        context.on("weberror", lambda fault: faults.append(fault.error))
        yield context.new_page()
    assert not faults, faults


def wait_for_state(page, state):
    page.locator(f".keep[data-state={state}]").wait_for()


def choose(page, action):
    page.locator(f".keep [data-action={action}]").click()


def keep(page, edition_url):
    page.goto(f"{edition_url}offline.html")
    choose(page, "keep")
    wait_for_state(page, "kept")


def stored(page):
    """The names of the caches, and the scopes of the service workers."""
    return page.evaluate(
        """async () => [
            await caches.keys(),
            (await navigator.serviceWorker.getRegistrations()).map(({scope}) => scope),
        ]"""
    )
