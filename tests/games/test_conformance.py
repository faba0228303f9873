"""What must hold in every game, under any house rules, at every step of a random deal."""

import random
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

import karteln
from karteln._core.cards import PACK_36, WELI
from karteln._core.moves import DISCARD, LAY, discard, lay, lay_as
from karteln._games import GAMES
from karteln._table.frames import table_of
from karteln._wording.narration import count_lines, narrate
from karteln._wording.speaker import Speaker

RULE_SETS = [
    pytest.param(name, rules, id=f"{name}-{rules or 'any'}")
    for name, game in GAMES.items()
    for rules in (None, *(named.name for named in game.named_sets))
]


@st.composite
def new_games(draw, name, rules):
    kind = GAMES[name]
    rules = rules or {rule.key: draw(st.sampled_from(rule.values)) for rule in kind.house_rules}
    game = karteln.new_game(
        name, draw(st.sampled_from(kind.player_counts)), draw(st.integers(0, 10**9)), rules
    )
    setup = game._record.setup
    # Scores close to the target bring out the rules for gespannt.
    target = kind.target(setup.rules) or 50
    scores = tuple(target - draw(st.integers(1, 6)) for _ in game.players)
    stock = draw(st.integers(0, 9)) if kind.has_stock(setup.rules) else 0
    return karteln.Game(replace(game._record, setup=replace(setup, scores=scores, stock=stock)))


@pytest.mark.parametrize(("name", "rules"), RULE_SETS)
def test_conformance(name, rules):
    check_conformance(name, rules, 15)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_conformance_under_many_mixes_of_house_rules(name):
    check_conformance(name, None, 80)


def check_conformance(name, rules, deals):
    @seed(20261225)
    @settings(max_examples=deals, deadline=None, database=None)
    @given(new_games(name, rules), st.integers(0, 10**9))
    def conforms(game, choices):
        chance = random.Random(choices)
        seats = range(len(game.players))
        assert swaps_change_nothing(game, chance), "the check of hidden cards never ran"
        while game.turn is not None:
            assert game.legal_moves(), "a dead end"
            assert (game.points, game.winner) == (None, None)
            assert len(game._record.turns) < 200
            check_refusals(game, chance.choice([game.turn, *seats]), chance)
            seat = chance.choice([seat for seat in seats if game.legal_moves(seat)])
            # By kind first, or the one pass would drown among the many bids.
            kind = chance.choice(sorted({move.kind for move in game.legal_moves(seat)}))
            play_with_undo(game, seat, chance.choice([m for m in game.legal_moves(seat) if m.kind == kind]))
            check_no_card_is_lost(game)
            swaps_change_nothing(game, chance)
            if chance.random() < 0.2:
                assert everything(karteln.loads(karteln.dumps(game))) == everything(game)
        check_the_end(game, chance)

    conforms()


def everything(game):
    views = [game.view(seat) for seat in range(len(game.players))]
    return views, game.turn, game.points, game.winner, game.scores, karteln.dumps(game)


def play_with_undo(game, seat, move):
    before = everything(game)
    game.play(move, seat)
    after = everything(game)
    game.undo()
    assert everything(game) == before
    game.play(str(move), seat)
    assert everything(game) == after


def check_refusals(game, seat, chance):
    hand = game._deal.hands[seat]
    moves = {call for kind in GAMES.values() for call in kind.calls} | set(map(lay, PACK_36))
    moves |= {discard(pair) for pair in combinations([*hand, chance.choice(PACK_36)], 2)}
    moves |= {lay_as(WELI, name) for name in PACK_36}
    before = everything(game)
    for move in moves - set(game.legal_moves(seat)):
        with pytest.raises(karteln.IllegalMove) as refusal:
            game.play(str(move), seat)
        assert str(refusal.value).endswith(".")
    assert everything(game) == before


def check_no_card_is_lost(game):
    deal, record = game._deal, game._record
    gone = [card for _, move in record.turns for card in move.cards]
    lying = [
        *getattr(deal, "talon", ()),
        *(deal.start if getattr(deal, "phase", "") in ("doubling", "auction") else ()),
    ]
    dealt = (
        [card for hand in record.setup.hands for card in hand]
        if deal.name == "bieten"
        else deal.pack(deal.rules)
    )
    assert sorted([*gone, *lying, *(card for hand in deal.hands for card in hand)]) == sorted(dealt)


def swaps_change_nothing(game, chance):
    """Swap two cards that a seat has not seen. If the moves are still legal, its view must be the same."""
    viewer = chance.randrange(len(game.players))
    hidden = hidden_from(game, viewer)
    if len(hidden) < 2:
        return False
    one, other = chance.sample(hidden, 2)
    twin = with_cards_swapped(game, {one: other, other: one})
    if twin is None:
        return False
    record = game._record
    if record.setup.rules.get("drawn_card") == "playable" and twin.turn != game.turn:
        return False  # everybody sees whether the drawer moves again
    assert twin.view(viewer) == game.view(viewer)
    speaker = Speaker.of(record)
    assert table_of(twin._deal, speaker, viewer) == table_of(game._deal, speaker, viewer)
    assert narrate(twin._deal, 0, speaker, viewer) == narrate(game._deal, 0, speaker, viewer)
    return True


def hidden_from(game, viewer):
    deal, record = game._deal, game._record
    doubling = getattr(deal, "phase", "") == "doubling"
    known = set(record.setup.hands[viewer][:3] if doubling else deal.hands[viewer])
    known |= {
        card for seat, move in record.turns if move.kind == LAY or seat == viewer for card in move.cards
    }
    if deal.name == "unteransetzen" and not deal.laid:
        known |= set(deal.openers)  # everybody sees who starts
    return [card for card in deal.pack(deal.rules) if card not in known]


def with_cards_swapped(game, swap):
    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    record = game._record
    setup = replace(
        record.setup, hands=tuple(map(swapped, record.setup.hands)), talon=swapped(record.setup.talon)
    )
    twin = karteln.Game(replace(record, setup=setup, turns=[]))
    try:
        for seat, move in record.turns:
            twin.play(discard(swapped(move.cards)) if move.kind == DISCARD else move, seat)
    except karteln.IllegalMove:
        return None
    return twin


def check_the_end(game, chance):
    record = game._record
    assert everything(karteln.loads(karteln.dumps(game))) == everything(game)
    assert game.scores == tuple(map(sum, zip(record.setup.scores, game.points, strict=True)))
    assert count_lines(game._deal, Speaker.of(record))
    for seat in range(len(game.players)):
        assert game.legal_moves(seat) == []
        check_refusals(game, seat, chance)
    if record.game.name == "wallachen":
        assert sum(game.points) == record.setup.stock - game._deal.outcome.stock
    if record.game.name != "bieten" or game.winner is None:
        following = game.next_deal(seed=1)
        assert following.players == (*game.players[1:], game.players[0])
        assert following.scores == (*game.scores[1:], game.scores[0])
        assert everything(karteln.loads(karteln.dumps(following))) == everything(following)
