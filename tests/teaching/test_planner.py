from collections import Counter
from fractions import Fraction
from itertools import chain, combinations, product

import pytest

from karteln._games import GAMES
from karteln._teaching.planner import CLASS_SIZES, plan_for, stars_for_beating
from karteln._teaching.seating import ROUNDS, rotation, table_shapes
from karteln._wording.catalogue import languages

MARKED_PACKS = 14
every_game = pytest.mark.parametrize("game", GAMES)


def rounds_of(game, children):
    return rotation(table_shapes(children, GAMES[game].player_counts))


def meetings(rounds):
    tables = [sorted(chain(*table)) for table in chain(*rounds)]
    return Counter(pair for table in tables for pair in combinations(table, 2))


@every_game
def test_every_child_plays_in_every_round_at_a_table_that_the_game_allows(game):
    assert list(CLASS_SIZES) == list(range(2, 41))
    for children in CLASS_SIZES:
        rounds = rounds_of(game, children)
        assert len(rounds) == ROUNDS
        for tables in rounds:
            assert sorted(chain(*chain(*tables))) == list(range(1, children + 1))
            assert all(len(table) in GAMES[game].player_counts for table in tables)
            assert len(tables) <= MARKED_PACKS


@every_game
def test_children_meet_new_faces(game):
    for children in CLASS_SIZES:
        rounds = rounds_of(game, children)
        if children >= 13:
            assert max(meetings(rounds[:3]).values()) == 1
        if children >= 19:
            assert max(meetings(rounds).values()) == 1
        if len(rounds[0]) > 1:
            tables = [frozenset(chain(*table)) for table in chain(*rounds)]
            assert len(set(tables)) == len(tables)


def test_only_those_left_over_share_a_hand_and_they_take_turns():
    for children in CLASS_SIZES[1:]:
        rounds = rounds_of("wallachen", children)
        pairs = [hand for hand in chain(*chain(*rounds)) if len(hand) != 1]
        assert [len(hand) for hand in pairs] == [2] * (children % 3 * ROUNDS)
        assert len(set(pairs)) == len(pairs)
        shared = [sum(child in pair for pair in pairs) for child in range(1, children + 1)]
        assert max(shared) - min(shared) <= 1


@every_game
def test_the_best_and_the_average_result_are_the_same_at_every_table_of_a_class(game):
    for children in CLASS_SIZES:
        found = set()
        for players in {len(table) for table in rounds_of(game, children)[0]}:
            stars = stars_for_beating(players)
            assert stars % 2 == 0
            for results in product(range(3), repeat=players):
                won = [
                    stars * (mine > theirs) + stars // 2 * (mine == theirs)
                    for mine, theirs in product(results, results)
                ]
                total = sum(won) - players * stars // 2  # nobody ties with themselves
                found.add((stars * (players - 1), Fraction(total, players)))
        assert len(found) == 1


@pytest.mark.parametrize("language", languages())
@every_game
def test_the_slips_agree_with_the_plan(game, language):
    for children in CLASS_SIZES:
        plan = plan_for(game, children, language)
        assert len(plan.routes) == children
        for child, route in enumerate(plan.routes, start=1):
            for stop, tables in zip(route, plan.rounds, strict=True):
                table, *partner = [word for word in stop.replace(",", "").split() if word.isdigit()]
                assert " + ".join(sorted([str(child), *partner], key=int)) in tables[int(table) - 1]


def test_awkward_classes_are_told_what_to_do():
    assert plan_for("wallachen", 2, "en").rounds[0] == (("1", "2", "adult"),)
    assert "An adult takes the third hand" in plan_for("wallachen", 2, "en").needs[1]
    assert plan_for("wallachen", 5, "en").needs[1].startswith("2 pairs each share a hand")
    assert "deal 11 cards each" in plan_for("unteransetzen", 2, "en").needs[1]
    assert plan_for("bieten", 23, "en").needs == (
        "5 tables of 4 and 1 table of 3.",
        "6 packs of 33 cards. To print your own, take pages 1 to 24 of the class set.",
    )
