"""What the course's pages are given."""

from dataclasses import dataclass

from karteln._course.dialect import Word
from karteln._course.journey import Waypoint
from karteln._course.stages import Stage


@dataclass(frozen=True)
class Way:
    page: str
    label: str
    stages: tuple[str, ...] = ()  # those that it leads to, as PATH/NAME


@dataclass(frozen=True)
class PathPage:
    name: str
    title: str
    stages: tuple[Stage, ...]
    card_names: dict[str, str]
    fan: tuple[str, ...]
    fixed_faces: bool
    onward: tuple[Way, ...]  # the links at its end, the main one first
    following: tuple[Way, ...]  # the first of these with open stages takes their place
    fork: str  # the stage before which the reader may turn off to the first of the following paths


@dataclass(frozen=True)
class Outline:
    name: str
    title: str
    fan: tuple[str, ...]
    stages: tuple[tuple[str, str], ...]  # each name and title
    words: tuple[str, ...]


@dataclass(frozen=True)
class OverviewPage:
    paths: tuple[Outline, ...]
    route: tuple[str, ...]  # every stage, as PATH/NAME


@dataclass(frozen=True)
class TrainerPage:
    title: str
    words: tuple[Word, ...]
    topics: dict[str, str]
    modes: dict[str, str]
    card_names: dict[str, str]
    fan: tuple[str, ...]


@dataclass(frozen=True)
class WayInPage:
    game: str  # the one that a newcomer plays first
    first: Waypoint
    pages: tuple[str, ...]  # on which a game may have been left half way
    route: tuple[Waypoint, ...]
