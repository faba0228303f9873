"""A class tournament in words: the tables, the packs, who sits where, and how it is scored."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import lcm

from karteln._core.house_rules import complete_rules
from karteln._games import GAMES
from karteln._print.sheet import Part
from karteln._teaching.seating import Hand, Round, Shape, rotation, table_shapes
from karteln._wording.speaker import Speaker

CLASS_SIZES = range(2, 41)
USUAL_CLASS = 24
_PAGES_A_PACK = 4
_USUAL_TOP = 12


@dataclass(frozen=True)
class Plan:
    children: int
    title: str
    needs: tuple[str, ...]
    scoring: tuple[str, ...]
    rounds: tuple[tuple[tuple[str, ...], ...], ...]  # by round and table, who holds each hand
    routes: tuple[tuple[str, ...], ...]  # by child and round, where to go


@dataclass(frozen=True)
class PlannerPage:
    plans: dict[str, tuple[Plan, ...]]  # by the game's title, for each size of class
    children: int


def stars_for_beating(players: int) -> int:
    """For each player beaten; a tie gives half. So the average is the same at any two tables of a class."""
    return lcm(_USUAL_TOP, 2 * (players - 1)) // (players - 1)


def plan_for(game: str, children: int, language: str) -> Plan:
    speaker = Speaker(language, game)
    shapes = table_shapes(children, GAMES[game].player_counts)
    rounds = rotation(shapes)
    return Plan(
        children,
        speaker.say("planner.title", game=game, children=children),
        tuple(_needs(game, shapes, speaker)),
        tuple(_scoring(game, shapes, speaker)),
        tuple(
            tuple(tuple(_holder(hand, speaker) for hand in table) for table in round_) for round_ in rounds
        ),
        tuple(tuple(_stop(child, round_, speaker) for round_ in rounds) for child in range(1, children + 1)),
    )


def tournament_part(game: str, language: str) -> Part:
    """The usual class's plan and slips. Its stars include those for a table with a child missing."""
    say, plan = Speaker(language).say, plan_for(game, USUAL_CLASS, language)

    def numbered(key: str, count: int) -> list[str]:
        return [say(f"planner.screen.{key}", number=number) for number in range(1, count + 1)]

    return Part(
        "tournament",
        {
            "plan": plan,
            "scoring": plan_for(game, USUAL_CLASS - 1, language).scoring,
            "numbers": say("planner.screen.numbers", children=USUAL_CLASS),
            "stars": say("planner.screen.stars"),
            "total": say("planner.screen.total"),
            "rounds": numbered("round", len(plan.rounds)),
            "tables": numbered("table", len(plan.rounds[0])),
            "children": numbered("slip", USUAL_CLASS),
        },
    )


def _needs(game: str, shapes: Sequence[Shape], speaker: Speaker) -> Iterator[str]:
    sizes = Counter(map(sum, shapes))
    groups = [speaker.say("planner.group", tables=count, size=size) for size, count in sizes.items()]
    yield speaker.say("planner.seats", groups=groups)
    hands = Counter(size for shape in shapes for size in shape)
    if hands[2]:
        yield speaker.say("planner.sharing", pairs=hands[2])
    if hands[0]:
        yield speaker.say("planner.adult-plays")
    rules = complete_rules(GAMES[game].house_rules, {})
    if GAMES[game].talon_size(len(shapes[0]), rules):
        yield speaker.say("planner.talon")
    cards = len(GAMES[game].pack(rules))
    yield speaker.say("planner.to-print", packs=len(shapes), cards=cards, pages=len(shapes) * _PAGES_A_PACK)


def _scoring(game: str, shapes: Sequence[Shape], speaker: Speaker) -> Iterator[str]:
    yield speaker.say("planner.one-round")
    for players in sorted(set(map(len, shapes)), reverse=True):
        stars = stars_for_beating(players)
        yield speaker.say("planner.reward", players=players, stars=stars, half=stars // 2)


def _holder(hand: Hand, speaker: Speaker) -> str:
    return " + ".join(map(str, hand)) or speaker.say("planner.adult")


def _stop(child: int, round_: Round, speaker: Speaker) -> str:
    table, hand = next((at, hand) for at, hands in enumerate(round_, 1) for hand in hands if child in hand)
    partners = [other for other in hand if other != child]
    return speaker.say(
        "planner.at-table-with" if partners else "planner.at-table", table=table, partners=partners
    )
