"""The journey: runs of stages and games against the characters, read from book/exercises/PATH-stops.toml."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from karteln._course.stages import PATHS

FIRST_GAME = "first-game"

Entry = Mapping[str, Any]


@dataclass(frozen=True)
class Waypoint:
    """A stage or a game."""

    star: str
    href: str  # from the top of the edition
    is_game: bool


def stops_file(book: Path, path: str) -> Path:
    return book / "exercises" / f"{path}-stops.toml"


def route(book: Path) -> tuple[Waypoint, ...]:
    """Every stage and game, in the order of the map. A page that shows it depends on each `stops_file`."""
    return tuple(
        point
        for path, region in _regions(book)
        for stop in region["stop"]
        for point in _waypoints(path, stop)
    )


def _regions(book: Path) -> list[tuple[str, Entry]]:
    """Each with its path. A region comes in its path's turn, unless it waits until `after` a later one."""
    regions = [
        (path, region)
        for path in PATHS
        for region in tomllib.loads(stops_file(book, path).read_text(encoding="utf-8"))["region"]
    ]
    return sorted(regions, key=lambda each: (PATHS.index(each[1].get("after", each[0])), "after" in each[1]))


def _waypoints(path: str, stop: Entry) -> tuple[Waypoint, ...]:
    if "game" not in stop:
        return tuple(
            Waypoint(f"{path}/{name}", f"course/{path}.html#{name}", False) for name in stop["stages"]
        )
    game, _, name = stop["game"].partition("/")
    if name == FIRST_GAME:
        return (Waypoint(stop["game"], f"{FIRST_GAME}.html", True),)
    return (Waypoint(f"{game}/played-{name}", f"{game}/play.html#game-{name}", True),)
