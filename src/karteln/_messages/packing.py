"""Frames repeat themselves, so each distinct part of them travels to the browser once."""

from dataclasses import Field, fields, is_dataclass

Part = str | int | bool | None | list[int] | dict[str, int]


def packed(value: object) -> list[Part]:
    """A list of parts, the whole last. Lists and dictionaries hold the indices of earlier parts."""
    parts: list[Part] = []
    indices: dict[str, int] = {}

    def index_of(item: object) -> int:
        part: Part
        if is_dataclass(item):
            values = [(field, getattr(item, field.name)) for field in fields(item)]
            part = {field.name: index_of(value) for field, value in values if not stays_behind(field, value)}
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


def stays_behind(field: Field[object], value: object) -> bool:
    """An empty default is left out, since the browser reads a missing field as false."""
    return (value is None or value is False or value == "") and value == field.default
