"""Arguments as a notebook has them."""

from typing import Any


def native(value: object) -> Any:  # noqa: ANN401
    """Python's own number, text or list for one of numpy's. Anything else stays as it is."""
    return value.tolist() if hasattr(value, "tolist") else value
