"""The sentences of a language: the pool in karteln/words, and over it those of one game."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from karteln._games import word_folders

DEFAULT_LANGUAGE = "en"
WORDS = files("karteln") / "words"


def languages() -> list[str]:
    return sorted(folder.name for folder in WORDS.iterdir() if (folder / "cards.toml").is_file())


@cache
def catalogue(language: str, game: str = "") -> Mapping[str, str]:
    """Every sentence by its dotted key, which starts with the name of its file."""
    return {key: text for folder in word_folders(game) for key, text in _read(folder / language).items()}


def section(language: str, prefix: str, game: str = "") -> dict[str, str]:
    """The sentences below a key, by the rest of their keys."""
    start, sentences = f"{prefix}.", catalogue(language, game)
    return {key.removeprefix(start): text for key, text in sentences.items() if key.startswith(start)}


def widget_words(language: str) -> dict[str, str]:
    return section(language, "widget") | section(language, "projector") | section(language, "share")


def _read(folder: Traversable) -> Mapping[str, str]:
    sentences: dict[str, str] = {}
    for file in folder.iterdir():
        if file.name.endswith(".toml") and not file.name.startswith("."):
            table = tomllib.loads(file.read_text(encoding="utf-8"))
            sentences.update(_flattened(table, file.name.removesuffix(".toml")))
    return sentences


def _flattened(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}.{key}")
        else:
            yield f"{prefix}.{key}", value
