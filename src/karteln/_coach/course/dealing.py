"""Deals and moves for fresh questions, and the replies in a playout."""

from collections.abc import Callable, Mapping, Sequence

from karteln._bots import choose
from karteln._bots.chance import Chance
from karteln._coach.course.question import Unfit
from karteln._games.dealing import deal_cards
from karteln._games.house_rules import complete_rules
from karteln._games.protocol import AnyDeal
from karteln._records.players import USUAL_NAMES
from karteln._records.record import Record, Turn


def random_record(
    game: type[AnyDeal],
    chance: Chance,
    rules: Mapping[str, object] | None = None,
    scores: Sequence[int] | None = None,
) -> Record:
    """`scores` also sets the number of players."""
    scores = scores or [0] * game.usual_players
    seed = int(chance.random() * 2**32)
    setup = deal_cards(game, complete_rules(game.house_rules, rules or {}), scores, seed)
    return Record(game, USUAL_NAMES[: len(scores)], setup)


def regular_turns(record: Record, until: Callable[[AnyDeal], bool]) -> list[Turn]:
    """How regular players go on, until something holds or the deal is over. Nobody calls out of turn."""
    deal, turns = record.deal(), []
    while deal.turn is not None and not until(deal):
        move = choose("regular", deal.sight(deal.turn), seed=0)
        assert move is not None
        turns.append(Turn(deal.turn, move))
        deal.apply(*turns[-1])
    return turns


def played_until(record: Record, until: Callable[[AnyDeal], bool]) -> Record:
    record.turns += regular_turns(record, until)
    if not until(record.deal()):
        raise Unfit("the deal ended first")
    return record
