"""A device that has something in its storage before the first page opens."""

import json


def holding(storage):
    """A `prepare` for `visit`. Text is stored as it is, the rest as JSON; later changes survive a reload."""
    texts = {key: value if isinstance(value, str) else json.dumps(value) for key, value in storage.items()}
    script = f"for (const [key, text] of Object.entries({json.dumps(texts)})) localStorage[key] ??= text"
    return lambda context: context.add_init_script(script)
