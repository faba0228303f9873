"""From the bytes of a file to text, and from TOML values to checked ones."""

import json
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from karteln._core.facts import InputError
from karteln._core.spelling import closest, plain

LARGEST_RECORD = 100_000  # bytes

TomlTable = Mapping[str, Any]
_Kind = TypeVar("_Kind")

# How the files of Word and LibreOffice, older Word files, RTF and PDF begin.
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-")


def decode(data: bytes) -> str:
    if data.startswith(_DOCUMENTS):
        raise InputError("document")
    check_size(len(data))
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        before = error.object[: error.end].decode(error.encoding, "replace")
        raise InputError("not-unicode", number=len(before.splitlines())) from None


def check_size(size: int) -> None:
    if size > LARGEST_RECORD:
        raise InputError("too-large", limit=LARGEST_RECORD // 1000)


def with_known_keys(table: TomlTable, known: Collection[str]) -> dict[str, Any]:
    """The table with its keys spelt as they are known. Other keys stay as they are."""
    spellings = {plain(key): key for key in known}
    respelt = {}
    for typed, value in table.items():
        key = spellings.get(plain(typed), typed)
        if key in respelt:
            raise InputError("key-twice", key=key)
        respelt[key] = value
    return respelt


def check_keys(table: TomlTable, known: Collection[str]) -> None:
    for key in table:
        if key not in known:
            raise InputError("unknown-key", key=key, known=list(known), meant=closest(key, known))


def field(table: TomlTable, key: str, kind: type[_Kind], default: _Kind | None = None) -> _Kind:
    """The value of a key, which is required unless it has a default."""
    value = table.get(key, default)
    if value is None:
        raise InputError("missing-key", key=key)
    if type(value) is not kind:
        raise InputError(f"must-be.{kind.__name__}", key=key)
    return value


def one_per_player(table: TomlTable, key: str, kind: type[_Kind], players: int) -> list[_Kind]:
    values = field(table, key, list)
    if any(type(value) is not kind for value in values):
        raise InputError(f"must-list.{kind.__name__}", key=key)
    if len(values) != players:
        raise InputError("one-per-player", key=key, found=len(values), wanted=players)
    return values
