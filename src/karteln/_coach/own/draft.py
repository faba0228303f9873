"""A deal that is being recorded, in the form in which the browser keeps it.

A draft holds all that was entered, whether or not it fits together yet. So a change of the game, the
players or the rules drops nothing: what no longer fits is passed over, and is back with the old choice.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NotRequired, TypedDict

from karteln._cards import FACES, Faces
from karteln._games import find_game
from karteln._games.facts import InputError
from karteln._games.house_rules import Rules, complete_rules
from karteln._games.protocol import AnyDeal
from karteln._records.players import checked_names
from karteln._wording.house_rules import question
from karteln._wording.speaker import Speaker

LARGEST_SCORE = 999_999

Cards = dict[str, list[str]]  # by place; an empty text is a gap


class DraftStep(TypedDict):
    """The first step is the deal, and has no move."""

    seat: NotRequired[int]
    move: NotRequired[str]
    comment: NotRequired[str]
    pause: NotRequired[bool]
    phrase: NotRequired[str]
    told: NotRequired[dict[str, str]]  # an opened record's commentary, by language


class Draft(TypedDict):
    game: str
    players: int
    names: list[str]
    tables: dict[str, dict[str, Any]]  # `rules` and `french`, by game
    scores: list[int | str]  # as typed
    stock: int | str
    title: str
    headings: dict[str, dict[str, str]]  # an opened record's `title` and `lesson`, by language
    cards: Cards
    steps: list[DraftStep]
    sound: NotRequired[dict[str, Any]]  # the game, rules and cards under which the moves last held


class UnreadyError(Exception):
    """Something has to be mended first, at this stage of the editor."""

    def __init__(self, stage: str, text: str) -> None:
        super().__init__(stage, text)
        self.stage = stage
        self.text = text


@dataclass(frozen=True)
class Party:
    """Who plays what, by which rules: all that is agreed before the cards are dealt."""

    game: type[AnyDeal]
    names: tuple[str, ...]
    rules: Rules
    faces: Faces
    scores: tuple[int, ...]
    stock: int
    speaker: Speaker


def party_of(draft: Draft, language: str) -> Party:
    game = find_game(draft["game"])
    table = draft["tables"][game.name]
    faces = FACES[bool(table["french"])]
    names = _names(game, draft["names"][: draft["players"]], Speaker(language))
    speaker = Speaker(language, game.name, names, faces)
    rules = _rules(game, table["rules"], speaker)
    target = game.target(rules)
    scores = []
    for seat in range(len(names)):
        score = _number(draft["scores"][seat])
        if score is None:
            raise _objection("score", speaker, seat=seat)
        if target is not None and score >= target:
            raise _objection("at-target", speaker, seat=seat, target=target)
        scores.append(score)
    stock = _number(draft["stock"]) if game.has_stock(rules) else 0
    if stock is None or stock < 0:
        raise _objection("stock", speaker)
    return Party(game, names, rules, faces, tuple(scores), stock, speaker)


def _names(game: type[AnyDeal], typed: list[str], speaker: Speaker) -> tuple[str, ...]:
    names = [name.strip() for name in typed]
    if not all(names):
        raise _objection("no-name", speaker, number=names.index("") + 1)
    try:
        return checked_names(game, names)
    except InputError as error:
        raise UnreadyError("table", speaker.error(error)) from None


def _rules(game: type[AnyDeal], chosen: Mapping[str, object], speaker: Speaker) -> Rules:
    for rule in game.house_rules:
        if isinstance(rule.values, range) and not rule.allows(chosen.get(rule.key, rule.default)):
            low, high = rule.values[0], rule.values[-1]
            raise _objection("rule", speaker, question=question(rule, speaker), low=low, high=high)
    return complete_rules(game.house_rules, chosen)


def _number(typed: object) -> int | None:
    """An empty field counts as nothing."""
    if typed == "":
        return 0
    return typed if type(typed) is int and abs(typed) <= LARGEST_SCORE else None


def _objection(key: str, speaker: Speaker, **facts: object) -> UnreadyError:
    return UnreadyError("table", speaker.say(f"own.mend.{key}", **facts))
