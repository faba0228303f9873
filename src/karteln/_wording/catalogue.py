"""The sentences of a language, read from the files in karteln/words."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from karteln._games import PACKAGES

DEFAULT_LANGUAGE = "en"
WORDS = files("karteln") / "words"


def languages() -> list[str]:
    return sorted(folder.name for folder in WORDS.iterdir() if (folder / "cards.toml").is_file())


@cache
def catalogue(language: str) -> Mapping[str, str]:
    """Every sentence by its dotted key, which starts with the name of its file."""
    sentences: dict[str, str] = {}
    for file in (WORDS / language).iterdir():
        if file.name.endswith(".toml"):
            table = tomllib.loads(file.read_text(encoding="utf-8"))
            sentences.update(_flattened(table, file.name.removesuffix(".toml")))
    for game, package in PACKAGES.items():
        for name, prefix in {"rules": game, "coach": f"{game}-coach", "questions": f"course-{game}"}.items():
            file = files(package) / "words" / language / f"{name}.toml"
            sentences.update(_flattened(tomllib.loads(file.read_text(encoding="utf-8")), prefix))
    return sentences


def section(language: str, prefix: str) -> dict[str, str]:
    """The sentences below a key, by the rest of their keys."""
    start = f"{prefix}."
    return {
        key.removeprefix(start): text for key, text in catalogue(language).items() if key.startswith(start)
    }


def widget_words(language: str) -> dict[str, str]:
    return section(language, "widget") | section(language, "projector") | section(language, "share")


def _flattened(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}.{key}")
        else:
            yield f"{prefix}.{key}", value
