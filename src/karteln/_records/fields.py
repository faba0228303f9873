"""From the bytes of a file to checked TOML values."""

import codecs
import tomllib
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from karteln._cards import Card, find_card
from karteln._games.facts import InputError

LARGEST_RECORD = 100_000  # bytes

Table = Mapping[str, Any]
_Kind = TypeVar("_Kind")


def decode(data: bytes) -> str:
    check_size(len(data))
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InputError("not-text")


def parse_toml(text: str) -> Table:
    try:
        check_size(len(text.encode()))
        table = tomllib.loads(text.removeprefix("\ufeff"))
        repr(table)  # fails on a number that Python will not put into digits
    except UnicodeEncodeError:
        raise InputError("not-text") from None
    except RecursionError:
        raise InputError("too-deep") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError("not-toml", detail=str(error)) from None
    except ValueError:
        raise InputError("huge-number") from None
    return table


def check_keys(table: Table, known: Collection[str]) -> None:
    for key in table:
        if key not in known:
            raise InputError("unknown-key", key=key, known=list(known))


def field(table: Table, key: str, kind: type[_Kind], default: _Kind | None = None) -> _Kind:
    """The value of a key, which is required unless it has a default."""
    value = table.get(key, default)
    if value is None:
        raise InputError("missing-key", key=key)
    if type(value) is not kind:
        raise InputError(f"must-be.{kind.__name__}", key=key)
    return value


def one_per_player(table: Table, key: str, kind: type[_Kind], players: int) -> list[_Kind]:
    values = field(table, key, list)
    if any(type(value) is not kind for value in values):
        raise InputError(f"must-list.{kind.__name__}", key=key)
    if len(values) != players:
        raise InputError("one-per-player", key=key, found=len(values), wanted=players)
    return values


def parse_cards(text: str, key: str) -> tuple[Card, ...]:
    cards = []
    for word in text.replace(",", " ").split():
        card = find_card(word)
        if card is None:
            raise InputError("not-a-card", key=key, word=word)
        cards.append(card)
    return tuple(cards)


def check_size(size: int) -> None:
    if size > LARGEST_RECORD:
        raise InputError("too-large", limit=LARGEST_RECORD // 1000)
