"""A reader who has nothing but a keyboard. After every key, the focus must be on something that shows."""

# The key that leads towards the target.
WAY = """(target) => {
    const here = document.activeElement;
    const shows = here.checkVisibility({ visibilityProperty: true }) && !here.closest('[aria-hidden=true]');
    if (here === document.body || !shows) return `lost on ${here.cloneNode().outerHTML}`;
    if (here.matches(target)) return 'there';
    const position = here.compareDocumentPosition(document.querySelector(target));
    return position & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
}"""
MOST_KEYS = 60


def assert_focus_shows(page):
    assert page.evaluate(WAY, "*") == "there"


def press(page, key):
    page.keyboard.press(key)
    assert_focus_shows(page)


def enter_page(page):
    """Takes the link that skips to the text."""
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    assert_focus_shows(page)


def use(page, target, key="Enter"):
    """Tabs to what matches this selector, and presses it."""
    for _ in range(MOST_KEYS):
        way = page.evaluate(WAY, target)
        if way == "there":
            return press(page, key)
        assert way.endswith("Tab"), way
        page.keyboard.press(way)
    raise AssertionError(f"The keyboard does not reach {target}.")
