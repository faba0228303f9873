"""A match in progress, and the form in which the browser saves it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from karteln._bots.protocol import Level, checked_level
from karteln._games.facts import InputError
from karteln._games.protocol import AnyDeal
from karteln._records import fields
from karteln._records.move_lines import MoveLineError
from karteln._records.reading import read_record
from karteln._records.record import Record
from karteln._records.writing import write_record

FORMAT = 1
MOST_DEALS = 99


@dataclass
class Match:
    """People are kept by name, since the seats move on with every deal."""

    record: Record  # the current deal
    people: list[str]
    level: Level
    seed: int
    deals: int  # ignored in a game that has a target
    given: int = 0  # how many of the record's moves came from an example, and cannot be undone
    holder: str = ""  # who has the tablet; nobody while the hands are covered
    open_hands: bool = False
    sheet: list[dict[str, int]] = field(default_factory=list)  # the points of the earlier deals

    @property
    def seats(self) -> list[int]:
        """The seats of the people."""
        return [seat for seat, name in enumerate(self.record.names) if name in self.people]

    @property
    def first_seating(self) -> list[str]:
        """The names as they sat in the first deal."""
        names = self.record.names
        return [names[(seat - len(self.sheet)) % len(names)] for seat in range(len(names))]

    @property
    def shares_tablet(self) -> bool:
        return len(self.people) > 1 and not self.open_hands

    @property
    def acting(self) -> list[int]:
        """The seats whose cards and calls are on show."""
        return [
            seat for seat in self.seats if not self.shares_tablet or self.record.names[seat] == self.holder
        ]

    @property
    def has_target(self) -> bool:
        return self.record.game.target(self.record.setup.rules) is not None

    @property
    def can_undo(self) -> bool:
        return any(turn.seat in self.seats for turn in self.record.turns[self.given :])

    def winners(self, deal: AnyDeal) -> list[int]:
        """Nobody, until the match is over."""
        if self.has_target:
            return [] if deal.match_winner is None else [deal.match_winner]
        if deal.outcome is None or len(self.sheet) + 1 < self.deals:
            return []
        return [seat for seat in deal.seats if deal.scores[seat] == max(deal.scores)]

    def saved(self) -> dict[str, object]:
        return {"format": FORMAT, **vars(self), "record": write_record(self.record)}


def open_match(saved: Mapping[str, Any]) -> Match:
    if isinstance(saved, dict) and isinstance(saved.get("format"), int) and saved["format"] > FORMAT:
        raise InputError("newer-match")
    try:
        match = Match(
            record=read_record(fields.field(saved, "record", str)),
            people=fields.field(saved, "people", list),
            level=checked_level(saved["level"]),
            seed=fields.field(saved, "seed", int),
            deals=fields.field(saved, "deals", int),
            given=fields.field(saved, "given", int),
            holder=fields.field(saved, "holder", str),
            open_hands=fields.field(saved, "open_hands", bool),
            sheet=fields.field(saved, "sheet", list),
        )
        names = match.record.names
        sound = match.seats and all(type(row[name]) is int for row in match.sheet for name in names)
    except (InputError, MoveLineError, AttributeError, KeyError, TypeError):
        sound = False
    if not sound:
        raise InputError("damaged-match")
    return match
