"""A device that has something in its storage before the first page opens, and what it has later."""

import json


def holding(storage):
    """A `prepare` for `visit`. Text is stored as it is, the rest as JSON; later changes survive a reload."""
    texts = {key: value if isinstance(value, str) else json.dumps(value) for key, value in storage.items()}
    script = f"for (const [key, text] of Object.entries({json.dumps(texts)})) localStorage[key] ??= text"
    return lambda context: context.add_init_script(script)


def all_stored(page):
    return page.evaluate("({ ...localStorage })")


def on_shelf(page):
    """The latest first."""
    items = [json.loads(text) for key, text in all_stored(page).items() if key.startswith("karteln.shelf.")]
    return sorted(items, key=lambda item: -item["changed"])
