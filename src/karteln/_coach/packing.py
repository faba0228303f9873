"""Frames repeat themselves, so each distinct part of them travels to the browser once."""

from dataclasses import fields, is_dataclass

Part = str | int | bool | None | list[int] | dict[str, int]


def packed(value: object) -> list[Part]:
    """A list of parts, the whole last. Lists and dictionaries hold the indices of earlier parts."""
    parts: list[Part] = []
    indices: dict[str, int] = {}

    def index_of(item: object) -> int:
        part: Part
        if is_dataclass(item):
            # The browser reads a missing field as false, so empty ones stay behind.
            values = {field.name: getattr(item, field.name) for field in fields(item)}
            part = {name: index_of(value) for name, value in values.items() if not _is_empty(value)}
        elif isinstance(item, dict):
            part = {key: index_of(value) for key, value in item.items()}
        elif isinstance(item, list | tuple):
            part = [index_of(value) for value in item]
        elif isinstance(item, str):
            part = str(item)
        elif isinstance(item, int | None):
            part = item
        else:
            raise TypeError(f"cannot pack {item!r}")
        index = indices.setdefault(repr(part), len(parts))
        if index == len(parts):
            parts.append(part)
        return index

    index_of(value)
    return parts


def _is_empty(value: object) -> bool:
    return value is None or value is False or value == ""
