"""What the rules report, as keys and facts that are put into words elsewhere."""

from collections.abc import Mapping
from typing import Any, NamedTuple

Facts = Mapping[str, Any]
Audience = tuple[int, ...] | None  # the seats that may know something; None is everybody


class Event(NamedTuple):
    """Something that happened at the table. Its facts are for its audience alone."""

    kind: str
    seat: int | None
    facts: Facts
    audience: Audience = None


class Refusal(NamedTuple):
    """Why a move may not be made: the rule, the case of that rule, and the cards concerned."""

    rule: str
    case: str
    facts: Facts


class Outcome(NamedTuple):
    points: tuple[int, ...]
    winner: int | None
    scoring: tuple[Event, ...]  # line by line
    stock: int = 0  # the pot that is left for the next deal


class InputError(Exception):
    """Bad input, not yet in words."""

    def __init__(self, key: str, /, **facts: object) -> None:
        super().__init__(key, facts)
        self.key = key
        self.facts = facts


def event(kind: str, seat: int | None = None, /, **facts: object) -> Event:
    return Event(kind, seat, facts)


def refuse(rule: str, case: str, /, **facts: object) -> Refusal:
    return Refusal(rule, case, facts)
