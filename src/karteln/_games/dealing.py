"""Dealing a new deal, and checking one that somebody wrote down."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from karteln._cards import Card, shuffled
from karteln._games.facts import InputError
from karteln._games.house_rules import Rules
from karteln._games.protocol import AnyDeal, Setup


def deal_cards(
    game: type[AnyDeal], rules: Rules, scores: Sequence[int], seed: int | None, stock: int = 0
) -> Setup:
    players = len(scores)
    pack = iter(shuffled(game.pack(rules), Random(seed).random))
    hands = tuple(tuple(islice(pack, size)) for size in game.hand_sizes(players, rules))
    talon = tuple(islice(pack, game.talon_size(players, rules)))
    return Setup(rules, hands, tuple(scores), talon, stock)


def check_setup(game: type[AnyDeal], setup: Setup, names: Sequence[str]) -> None:
    _check_cards(game, setup)
    sizes = game.hand_sizes(len(names), setup.rules)
    for name, hand, size in zip(names, setup.hands, sizes, strict=True):
        if len(hand) != size:
            raise InputError("hand-size", name=name, found=len(hand), wanted=size)
    talon_size = game.talon_size(len(names), setup.rules)
    if len(setup.talon) != talon_size:
        raise InputError(
            "talon-size" if talon_size else "no-talon", found=len(setup.talon), wanted=talon_size
        )
    if setup.stock < 0:
        raise InputError("negative-stock")
    if setup.stock and not game.has_stock(setup.rules):
        raise InputError("no-stock")
    target = game.target(setup.rules)
    for name, score in zip(names, setup.scores, strict=True):
        if target is not None and score >= target:
            raise InputError("score-at-target", name=name, score=score, target=target)


def _check_cards(game: type[AnyDeal], setup: Setup) -> None:
    pack = game.pack(setup.rules)
    dealt: set[Card] = set()
    for key, cards in [*(("hands", hand) for hand in setup.hands), ("talon", setup.talon)]:
        for card in cards:
            if card not in pack:
                raise InputError("not-in-pack", key=key, card=card, size=len(pack))
            if card in dealt:
                raise InputError("dealt-twice", key=key, card=card)
            dealt.add(card)
